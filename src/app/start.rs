//! Starting a casual game, and switching between games.

use freecell_bot::rules::import::{Doubt, Import};
use freecell_bot::rules::{DealNumber, Line, Reading, Record, Rules, Start, Variant};
use freecell_bot::solver::Difficulty;
use rand::RngExt;

use super::pool::Urgency;
use super::turn::{Outcome, Step, Turn};
use super::{App, DealWish, Event, Notice, Press, Question, View};
use crate::model::{Displacement, FinishedGame, Game, GameId, GameKind, Origin, Proposal};

/// Casual deals keep to numbers that are easy to pass on and that other programs know.
const LAST_CASUAL_DEAL: u64 = 1_000_000;

/// In every variant's usual shape, one of so many is almost sure to be winnable.
const EXPRESS_CANDIDATES: usize = 8;

impl App {
    /// A random winnable deal, numbered up to `last`.
    pub(super) async fn draw(
        &self,
        rules: Rules,
        difficulty: Option<Difficulty>,
        last: u64,
    ) -> Step<DealNumber> {
        let search = |urgency, candidates| {
            let mut chance = self.chance();
            let numbers = std::iter::repeat_with(move || chance.random_range(1..=last));
            let numbers = numbers.filter_map(DealNumber::new).take(candidates);
            self.pool.run(urgency, move |solver| solver.pick_deal(rules, difficulty, numbers))
        };
        if difficulty.is_none()
            && let Some(deal) = search(Urgency::Express, EXPRESS_CANDIDATES).await?
        {
            return Ok(deal);
        }
        let urgency = if rules == Rules::FREECELL { Urgency::Turn } else { Urgency::Dealing };
        Ok(search(urgency, usize::MAX).await?.ok_or(Notice::NoWinnableDeal)?)
    }
}

/// The one game in a text, with moves that are all legal.
fn read_import(text: &str) -> Result<(Start, Line, Vec<Doubt>), Notice> {
    let mut records = Import::read_all(text, Rules::FREECELL);
    let Import { record: Record { start, moves }, doubts } = match (records.pop(), records.len()) {
        (Some(only), 0) => only.map_err(Notice::BadImport)?,
        (_, others) => return Err(Notice::SeveralRecords(others + 1)),
    };
    if start.position().is_won() {
        return Err(Notice::AlreadyWon);
    }
    match Line::read(&start.position(), &moves).map_err(|word| Notice::unreadable(&moves, word))? {
        Line { refusal: Some(refusal), .. } => Err(Notice::Illegal(refusal, start.rules())),
        line => Ok((start, line, doubts)),
    }
}

impl Turn<'_> {
    /// The shape asked for, and the deal if one was chosen.
    pub fn read_wish(&self, wish: &DealWish) -> Step<(Rules, Option<DealNumber>)> {
        // Eight Off has one shape, so asking for another means asking for FreeCell.
        let is_reshaped = wish.cells.is_some() || wish.columns.is_some();
        let usual = Some(self.server.defaults.variant)
            .filter(|&v| !(is_reshaped && v == Variant::EightOff));
        let variant = wish.variant.or(usual).unwrap_or_default();
        let rules = Rules::new(variant, wish.cells, wish.columns).map_err(Notice::BadShape)?;
        let deal = wish.deal.as_deref().map(str::parse::<DealNumber>).transpose();
        let deal = deal.map_err(|typed| Notice::BadDeal(typed.0))?;
        if deal.is_some() && wish.difficulty.is_some() {
            return Err(Notice::DealWithOptions.into());
        }
        Ok((rules, deal))
    }

    pub async fn new_game(
        &mut self,
        wish: &DealWish,
        private: Option<bool>,
        in_thread: bool,
    ) -> Step {
        if in_thread && private == Some(true) {
            return Err(Notice::PrivateThread.into());
        }
        let (rules, chosen) = self.read_wish(wish)?;
        let (number, origin) = match chosen {
            Some(number) => (number, Origin::Chosen),
            None => {
                (self.app.draw(rules, wish.difficulty, LAST_CASUAL_DEAL).await?, Origin::Random)
            }
        };
        let mut game = self.fresh_game(Start::Deal(rules, number), GameKind::Casual(origin));
        game.private = private.unwrap_or(game.private && !in_thread);
        self.propose(game, in_thread).await
    }

    pub async fn another_like(&mut self, game: &FinishedGame) -> Step {
        let rules = game.start.rules();
        let (variant, cells, columns) =
            (Some(rules.variant()), Some(rules.cells()), Some(rules.columns()));
        let private = (game.kind.displacement() == Displacement::Replaced).then_some(game.private);
        self.new_game(&DealWish { variant, cells, columns, ..DealWish::default() }, private, false)
            .await
    }

    pub async fn import(&mut self, text: &str) -> Step {
        // A megabyte of text takes too long to read on the async runtime.
        let text = text.to_owned();
        let (start, line, doubts) =
            self.app.pool.run(Urgency::Turn, move |_| read_import(&text)).await??;
        let mut game = self.fresh_game(start, GameKind::Casual(Origin::Imported));
        let mut situation = game.situation()?;
        if game.play(&mut situation, &line.moves) < line.moves.len() {
            return Err(Notice::TooManyMoves.into());
        }
        let mut outcome = self.propose(game, false).await?;
        match &mut outcome.shown {
            Some((View::Board(board), _)) => board.doubts = doubts,
            Some((View::Question(Question::Replace { doubts: asked, .. }, _), _)) => {
                *asked = doubts
            }
            _ => {}
        }
        Ok(outcome)
    }

    pub fn fresh_game(&mut self, start: Start, kind: GameKind) -> Game {
        let mut game = Game::new(self.player.next_game_id(self.now), start, kind, self.now);
        game.server = self.request.site.server;
        game.private = self.server.defaults.private;
        game
    }

    /// Starts the game, or asks first if that would end one with moves in it.
    async fn propose(&mut self, game: Game, in_thread: bool) -> Step {
        let (id, casual) = (game.id, self.player.casual());
        let proposal = Proposal { game, in_thread, replaces: casual.map(|game| game.id) };
        let Some(moves) = casual.filter(|game| game.is_begun()).map(|game| game.played().len())
        else {
            return self.begin(proposal).await;
        };
        self.player.proposal = Some(proposal);
        Ok(Outcome::private(View::Question(
            Question::Replace { moves, doubts: Vec::new() },
            Press::ConfirmNew(id),
        )))
    }

    pub async fn confirm_new(&mut self, id: GameId) -> Step {
        let casual = self.player.casual().map(|game| game.id);
        let is_asked = |asked: &mut Proposal| {
            asked.game.id == id && casual.is_none_or(|c| asked.replaces == Some(c))
        };
        let proposal = self.player.proposal.take_if(is_asked).ok_or(Notice::Outdated)?;
        self.begin(proposal).await
    }

    async fn begin(&mut self, Proposal { mut game, in_thread, .. }: Proposal) -> Step {
        if let Some(replaced) = self.player.casual().map(|game| game.id) {
            self.give_up(replaced).await?;
        }
        game.started = self.now;
        game.private |= self.player.is_contested(&game);
        let situation = game.situation()?;
        self.player.begin(game);
        self.player.proposal = None;
        self.player.last_request = self.request.id;
        if situation.position.is_won() {
            return self.win(situation, Reading::AsTyped).await;
        }
        let in_thread = in_thread && self.game()?.disclosure().is_public();
        self.show_situation(situation, Event::Dealt { in_thread }, None)
    }

    pub fn resume(&mut self, named: Option<&str>) -> Step {
        let id = match named {
            Some(name) => self.pick_in_play(name).ok_or(Notice::NoSuchGame)?.id,
            None => self.player.games.iter().nth_back(1).ok_or(Notice::NothingAside)?.id,
        };
        self.player.resume(id);
        self.show_change(Event::Resumed)
    }
}
