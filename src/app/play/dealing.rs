//! Choosing the cards of a new game.

use freecell_bot::rules::{DealNumber, Rules, Variant};
use freecell_bot::solver::Difficulty;
use rand::RngExt;

use crate::app::work::pool::Urgency;
use crate::app::{App, DealWish, Notice};
use crate::model::Server;

/// In every variant's usual shape, one of so many is almost sure to be winnable.
const EXPRESS_CANDIDATES: usize = 8;

/// The shape asked for, and the deal if one was chosen.
pub fn read_wish(server: &Server, wish: &DealWish) -> Result<(Rules, Option<DealNumber>), Notice> {
    // Where the usual variant has one shape, asking for any means asking for FreeCell.
    let is_reshaped = wish.cells.is_some() || wish.columns.is_some();
    let usual = match server.defaults.variant {
        usual if is_reshaped && !usual.can_be_reshaped() => Variant::FreeCell,
        usual => usual,
    };
    let variant = wish.variant.unwrap_or(usual);
    let rules = Rules::new(variant, wish.cells, wish.columns).map_err(Notice::BadShape)?;
    let deal = wish.deal.as_deref().map(str::parse::<DealNumber>).transpose();
    let deal = deal.map_err(|typed| Notice::BadDeal(typed.0))?;
    if deal.is_some() && wish.difficulty.is_some() {
        return Err(Notice::DealWithOptions);
    }
    Ok((rules, deal))
}

/// A random winnable deal, numbered up to `last`.
pub async fn draw(
    app: &App,
    rules: Rules,
    difficulty: Option<Difficulty>,
    last: u64,
) -> Result<DealNumber, Notice> {
    let search = |urgency, candidates| {
        let mut chance = app.chance();
        let numbers = std::iter::repeat_with(move || chance.random_range(1..=last));
        let numbers = numbers.filter_map(DealNumber::new).take(candidates);
        app.pool.run(urgency, move |solver| solver.pick_deal(rules, difficulty, numbers))
    };
    if difficulty.is_none()
        && let Some(deal) = search(Urgency::Express, EXPRESS_CANDIDATES).await?
    {
        return Ok(deal);
    }
    let urgency = if rules == Rules::FREECELL { Urgency::Turn } else { Urgency::Dealing };
    search(urgency, usize::MAX).await?.ok_or(Notice::NoWinnableDeal)
}
