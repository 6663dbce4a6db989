//! Everyone who has had a seat in a room.

use serde::{Deserialize, Serialize};

use crate::protocol::Seat;

/// Over a room's whole life.
const MOST_SEATS: usize = 3000;
const LONGEST_NAME: usize = 24;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    /// The first has seat 1.
    people: Vec<Person>,
    /// Whether newcomers are turned away.
    pub is_locked: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Person {
    ticket_hash: String,
    pub name: String,
    /// The host chose the name, so the player cannot change it back.
    pub is_name_final: bool,
    pub is_removed: bool,
}

impl Roster {
    pub fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        (1..).zip(&self.people)
    }

    pub fn find(&self, ticket_hash: &str) -> Option<(Seat, &Person)> {
        self.people().find(|(_, person)| person.ticket_hash == ticket_hash)
    }

    /// The seat that a newcomer will get.
    pub fn next_seat(&self) -> Seat {
        self.people.len() as Seat + 1
    }

    /// What was typed, tidied. If another player has that name, the seat's number tells them apart.
    pub fn name_for(&self, seat: Seat, typed: &str) -> String {
        let name = tidy_name(typed);
        let has_it =
            |(other, it): (Seat, &Person)| other != seat && !it.is_removed && it.name == name;
        if name.is_empty() || !self.people().any(has_it) {
            return name;
        }
        let mark = format!(" {seat}");
        name.chars().take(LONGEST_NAME - mark.len()).chain(mark.chars()).collect()
    }

    fn person(&mut self, seat: Seat) -> Option<&mut Person> {
        self.people.get_mut(usize::from(seat).checked_sub(1)?)
    }

    pub(super) fn add(&mut self, ticket_hash: &str, name: &str) -> Option<()> {
        let (ticket_hash, name) = (ticket_hash.into(), name.into());
        let person = Person { ticket_hash, name, is_name_final: false, is_removed: false };
        (self.people.len() < MOST_SEATS).then(|| self.people.push(person))
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &str, is_final: bool) -> Option<()> {
        let person = self.person(seat).filter(|it| is_final || !it.is_name_final)?;
        (!name.is_empty()).then(|| (person.name, person.is_name_final) = (name.into(), is_final))
    }

    pub(super) fn remove(&mut self, seat: Seat) -> Option<()> {
        self.person(seat).filter(|it| !it.is_removed).map(|it| it.is_removed = true)
    }
}

/// One short line, without the characters that would hide it or turn the text around it.
pub fn tidy_name(typed: &str) -> String {
    let is_hidden = |it: char| {
        (it.is_control() && !it.is_whitespace())
            || matches!(
                it,
                '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{3164}' | '\u{feff}'
            )
            || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let line = typed.replace(is_hidden, "").split_whitespace().collect::<Vec<_>>().join(" ");
    line.chars().take(LONGEST_NAME).collect::<String>().trim_end().into()
}
