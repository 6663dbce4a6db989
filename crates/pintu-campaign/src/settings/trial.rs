//! A campaign as it is tried before it runs.

use std::time::Duration;

use super::Campaign;
use crate::clock::Millis;

/// A campaign that closes sooner than this would close in the middle of its trial, which then gets a week.
const SHORTEST_TRIAL: Duration = Duration::from_hours(24);
const REOPENED_FOR: Duration = Duration::from_hours(7 * 24);

/// The same campaign, open now. Its prizes are numbered afresh.
pub fn of(mut campaign: Campaign, now: Millis) -> anyhow::Result<Campaign> {
    let now = campaign.local(now);
    if campaign.closes < now.checked_add(SHORTEST_TRIAL)? {
        campaign.closes = now.checked_add(REOPENED_FOR)?;
    }
    campaign.opens = campaign.opens.min(now);
    for (id, prize) in (1..).zip(&mut campaign.prizes) {
        prize.id = id;
    }
    Ok(campaign)
}
