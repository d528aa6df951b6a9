//! Posting challenges: from the command, from a game just won, and as a rematch.

use std::collections::BTreeMap;

use freecell_bot::rules::{DealNumber, Position, Rules, Start};
use freecell_bot::solver::{Difficulty, Verdict};
use jiff::SignedDuration;
use rand::RngExt;

use super::turn::{Outcome, Step, Turn};
use super::{App, Audience, ChallengeWish, Notice, View, contests};
use crate::model::{
    Challenge, Contest, ContestId, Disclosure, Entry, FinishedGame, Origin, PlayerId, Ranking,
    Task, Total, Venue,
};
use crate::store::{Result, keys, retrying};

/// How many open challenges one player may have posted.
const OPEN_LIMIT: usize = 20;
const DARE_HOURS: u16 = 24;

struct Terms {
    rules: Rules,
    deals: Deals,
    ranking: Ranking,
    hours: u16,
    invited: Option<Vec<PlayerId>>,
    names: BTreeMap<PlayerId, String>,
}

enum Deals {
    Chosen(DealNumber),
    /// That of a game which the host has won.
    Won(DealNumber),
    Random {
        count: usize,
        difficulty: Option<Difficulty>,
    },
}

impl Turn<'_> {
    pub async fn challenge(&mut self, wish: &ChallengeWish) -> Step {
        let (rules, chosen) = self.read_wish(&wish.cards)?;
        let mut invited = vec![self.player.id];
        for opponent in &wish.opponents {
            if opponent.is_bot || opponent.id == self.player.id {
                return Err(Notice::NoOpponent.into());
            }
            if !invited.contains(&opponent.id) {
                invited.push(opponent.id);
            }
        }
        let deals = match chosen {
            Some(_) if wish.deals > 1 => return Err(Notice::DealWithOptions.into()),
            Some(deal) => Deals::Chosen(self.proved_winnable(rules, deal).await?),
            None => Deals::Random { count: wish.deals, difficulty: wish.cards.difficulty },
        };
        let invited = (invited.len() > 1).then_some(invited);
        let names = wish.opponents.iter().map(|it| (it.id, it.name_here().shown)).collect();
        let contest = self
            .post(Terms { rules, deals, ranking: wish.ranking, hours: wish.hours, invited, names })
            .await?;
        Ok(invitation(contest, None))
    }

    async fn proved_winnable(&self, rules: Rules, deal: DealNumber) -> Step<DealNumber> {
        match self.app.pool.verdict(Position::deal(rules, deal)).await? {
            Verdict::Solved(_) => Ok(deal),
            Verdict::Unwinnable => Err(Notice::ChallengeUnwinnable.into()),
            Verdict::Unknown => Err(Notice::ChallengeUndecided.into()),
        }
    }

    /// An open challenge on the deal of a won game, with that result already entered.
    pub async fn dare(&mut self, mut game: FinishedGame) -> Step {
        let (Start::Deal(rules, deal), true) = (game.start.clone(), game.can_dare()) else {
            return Err(Notice::Outdated.into());
        };
        if self.disclosure(&game).await? >= Disclosure::Spoiler {
            return Err(Notice::StillSecret.into());
        }
        self.refuse_if_open(game.dare).await?;
        let terms = Terms {
            rules,
            deals: Deals::Won(deal),
            ranking: Ranking::Moves,
            hours: DARE_HOURS,
            invited: None,
            names: BTreeMap::new(),
        };
        let (contest, player) = (self.post(terms).await?, self.player.id);
        let entry = Entry { player, name: self.name(), scores: vec![game.score], playing: false };
        self.records.put(&keys::entry(contest.id, player), &entry);
        game.dare = Some(contest.id);
        self.records.put(&keys::game(player, game.id()), &game);
        Ok(invitation(contest, Some(Total::of(&entry.scores))))
    }

    pub async fn rematch(&mut self, mut earlier: Contest) -> Step {
        if !earlier.admits(self.player.id) {
            return Err(Notice::NotInvited.into());
        }
        let Some(challenge) = &mut earlier.challenge else { return Err(Notice::Outdated.into()) };
        self.refuse_if_open(challenge.rematch).await?;
        let terms = Terms {
            rules: earlier.rules,
            deals: Deals::Random { count: earlier.deals.len(), difficulty: earlier.difficulty },
            ranking: earlier.ranking,
            hours: challenge.hours,
            invited: challenge.invited.clone().filter(|invited| invited.len() > 1),
            names: challenge.names.clone(),
        };
        let contest = self.post(terms).await?;
        challenge.rematch = Some(contest.id);
        self.records.put(&keys::contest(earlier.id), &earlier);
        Ok(invitation(contest, None))
    }

    async fn refuse_if_open(&self, earlier: Option<ContestId>) -> Step<()> {
        if self.is_open(earlier).await? { Err(Notice::AlreadyPosted.into()) } else { Ok(()) }
    }

    async fn post(&mut self, terms: Terms) -> Step<Contest> {
        let Terms { rules, deals, ranking, hours, invited, mut names } = terms;
        names.insert(self.player.id, self.name().shown);
        for id in std::mem::take(&mut self.player.hosting) {
            if self.is_open(Some(id)).await? {
                self.player.hosting.push(id);
            }
        }
        if self.player.hosting.len() >= OPEN_LIMIT {
            return Err(Notice::TooManyChallenges(OPEN_LIMIT).into());
        }
        let is_dare = matches!(deals, Deals::Won(_));
        let (deals, origin, difficulty) = match deals {
            Deals::Chosen(deal) | Deals::Won(deal) => (vec![deal], Origin::Chosen, None),
            Deals::Random { count, difficulty } => {
                let mut deals = Vec::new();
                while deals.len() < count {
                    deals.push(self.app.draw(rules, difficulty, DealNumber::LAST).await?);
                }
                (deals, Origin::Random, difficulty)
            }
        };

        let (site, host, id) =
            (&self.request.site, self.player.id, ContestId::Challenge(self.app.chance().random()));
        for &player in invited.iter().flatten().chain([&host]) {
            self.records.put(&keys::involvement(player, id), &id);
        }
        let venue = Venue {
            server: site.server,
            channel: site.has_bot().then_some(site.channel),
            language: self.style().language,
        };
        let contest = Contest {
            id,
            rules,
            deals,
            origin,
            difficulty,
            ranking,
            closes_at: self.now + SignedDuration::from_hours(hours.into()),
            settled: false,
            challenge: Some(Challenge {
                host: Some(host),
                invited,
                names,
                venue,
                hours,
                rematch: None,
                is_dare,
                awaits_card: true,
            }),
        };
        contests::open(&mut self.records, &contest);
        self.player.hosting.push(id);
        self.player.last_request = self.request.id;
        Ok(contest)
    }
}

fn invitation(contest: Contest, to_beat: Option<Total>) -> Outcome {
    Outcome::to(Audience::Everyone, View::Invitation { contest: Box::new(contest), to_beat })
}

impl App {
    /// Notes that a challenge's card is showing. One whose card will never show is closed, so that
    /// it can be posted again.
    pub async fn note_card(&self, id: ContestId, has_arrived: bool) -> Result<()> {
        let note = || async {
            let (mut records, now) = (self.store.begin(), self.now());
            let Some(mut contest) = records.get(&keys::contest(id)).await? else { return Ok(()) };
            match &mut contest.challenge {
                Some(challenge) if has_arrived => challenge.awaits_card = false,
                _ => {
                    contest.closes_at = contest.closes_at.min(now);
                    records.schedule(&Task::Close(id).at(now));
                }
            }
            records.put(&keys::contest(id), &contest);
            records.commit().await
        };
        retrying(note).await
    }
}
