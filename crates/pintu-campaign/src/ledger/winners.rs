//! The winners, a part at a time. Each part is a short transaction of its own, so a slow download holds
//! neither memory nor a connection.

use anyhow::Result;
use pintu_server::{store::Db, values};
use serde::Deserialize;

use crate::{clock::Millis, settings::Campaign};

const ROWS_A_PART: i64 = 1000;
pub const HEADINGS: [&str; 20] = [
    "prize",
    "claim_code",
    "coupon",
    "nickname",
    "name",
    "contact",
    "subject",
    "player",
    "won_at",
    "redeemed_at",
    "consented_at",
    "flagged_at",
    "banned_at",
    "voided_at",
    "shop",
    "channel",
    "recipient",
    "phone",
    "address",
    "drawn_ticket",
];

#[derive(Deserialize)]
pub struct Winner {
    attempt: String,
    prize: String,
    claim_code: String,
    coupon: Option<String>,
    nickname: Option<String>,
    name: Option<String>,
    contact: Option<String>,
    subject: Option<String>,
    player: String,
    won_at: Millis,
    redeemed_at: Option<Millis>,
    consented_at: Option<Millis>,
    flagged_at: Option<Millis>,
    banned_at: Option<Millis>,
    pub voided_at: Option<Millis>,
    shop: Option<String>,
    channel: Option<String>,
    recipient: Option<String>,
    phone: Option<String>,
    address: Option<String>,
    drawn_ticket: Option<String>,
}

/// The last winner that has been read.
pub struct Cursor {
    won_at: Millis,
    attempt: String,
}

pub async fn read_part(db: &mut Db, after: Cursor) -> Result<Vec<Winner>> {
    let sql = "SELECT w.attempt, prizes.name AS prize, claim_code, coupon, nickname,
               COALESCE(personal.name, full_name) AS name, COALESCE(contact, leads.phone, email) AS contact,
               subject, w.player, won_at, redeemed_at, COALESCE(addressed_at, consented_at) AS consented_at,
               flagged_at, banned_at, voided_at, shops.name AS shop, channels.name AS channel, recipient, parcels.phone, address,
               (SELECT ticket FROM draw_places WHERE award = w.attempt) AS drawn_ticket
               FROM (SELECT * FROM awards WHERE (won_at, attempt) > ($1, $2) ORDER BY won_at, attempt LIMIT $3) w
               JOIN prizes ON prizes.id = w.prize JOIN attempts a ON a.id = w.attempt
               JOIN players p ON p.id = w.player LEFT JOIN personal ON personal.player = p.id
               LEFT JOIN leads ON leads.player = p.id
               LEFT JOIN shops ON shops.id = w.shop LEFT JOIN channels ON channels.id = p.channel
               LEFT JOIN parcels ON parcels.attempt = w.attempt ORDER BY won_at, w.attempt";
    db.all(sql, values![after.won_at, after.attempt, ROWS_A_PART]).await
}

impl Cursor {
    pub const START: Self = Self { won_at: Millis::MIN, attempt: String::new() };
}

impl Winner {
    pub fn cursor(&self) -> Cursor {
        Cursor { won_at: self.won_at, attempt: self.attempt.clone() }
    }

    pub fn cells(self, campaign: &Campaign) -> [String; HEADINGS.len()] {
        let time = |moment: Option<Millis>| moment.map(|it| campaign.format_time(it));
        [
            Some(self.prize),
            Some(self.claim_code),
            self.coupon,
            self.nickname,
            self.name,
            self.contact,
            self.subject,
            Some(self.player),
            time(Some(self.won_at)),
            time(self.redeemed_at),
            time(self.consented_at),
            time(self.flagged_at),
            time(self.banned_at),
            time(self.voided_at),
            self.shop,
            self.channel,
            self.recipient,
            self.phone,
            self.address,
            self.drawn_ticket,
        ]
        .map(Option::unwrap_or_default)
    }
}
