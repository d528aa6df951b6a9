//! What follows the end of a connection: a resume, a new session or an exit, and after what pause.

use std::fmt;
use std::time::Duration;

/// Their running sum stays above five seconds for any six attempts in a row. The last leaves half
/// of the thirty seconds in which a shard must be back.
const PAUSES: [Duration; 6] = [
    Duration::from_millis(250),
    Duration::from_secs(1),
    Duration::from_secs(2),
    Duration::from_secs(4),
    Duration::from_secs(8),
    Duration::from_secs(15),
];
/// After a connection this long, the next trouble starts from the first pause again.
const STEADY: Duration = Duration::from_secs(60);
/// A session is given up after this many strikes with no success between them.
const MOST_STRIKES: u32 = 4;
/// Discord resets the token once a day's sessions are used up, so these are never touched.
const RESERVED_SESSIONS: u64 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disconnect {
    /// No websocket came about, for this reason.
    Unreached(String),
    /// With Discord's close code. There is none after a cut, or a request to reconnect.
    Closed(Option<u16>),
    /// The connection stayed open, and a greeting or an acknowledgement never came.
    Silent,
    /// The connection asked for the Message Content intent, which has been switched off.
    IntentWithdrawn,
    Fatal(Fatal),
}

impl fmt::Display for Disconnect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreached(why) => write!(f, "it cannot be reached: {why}"),
            Self::Closed(Some(code)) => write!(f, "Discord closed it with code {code}"),
            Self::Closed(None) => f.write_str("the connection ended"),
            Self::Silent => f.write_str("it does not answer"),
            Self::IntentWithdrawn => f.write_str(
                "the Message Content intent has been switched off, so typed moves now need a mention",
            ),
            Self::Fatal(fatal) => write!(f, "{fatal:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fatal {
    Token,
    Sharding,
    Protocol(u16),
    /// A stand-in for Discord pointed at another host.
    ForeignHost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// At the address that the session named.
    Resume,
    /// At the gateway's usual address, because the session's own does not answer.
    ResumeAtGateway,
    NewSession,
}

/// What has gone wrong lately.
#[derive(Default)]
pub struct Troubles {
    /// Endings since the last steady connection.
    endings: usize,
    /// The rest count only since the last connection that worked at all.
    strikes: u32,
    unreached: u32,
    just_worked: bool,
}

impl Troubles {
    /// Notes how long a connection worked, if it ever did.
    pub fn note_uptime(&mut self, uptime: Option<Duration>) {
        if let Some(uptime) = uptime {
            let endings = if uptime >= STEADY { 0 } else { self.endings };
            *self = Self { endings, just_worked: true, ..Self::default() };
        }
    }

    pub fn after(&mut self, ending: &Disconnect) -> Result<(Next, Duration), Fatal> {
        let just_worked = std::mem::take(&mut self.just_worked);
        match *ending {
            Disconnect::Fatal(fatal) => return Err(fatal),
            Disconnect::Closed(Some(4004)) => return Err(Fatal::Token),
            Disconnect::Closed(Some(4010 | 4011)) => return Err(Fatal::Sharding),
            Disconnect::Closed(Some(code @ (4012..=4014))) => return Err(Fatal::Protocol(code)),
            // Invalidated, out of sequence, timed out: there is nothing left to resume.
            Disconnect::Closed(Some(4003 | 4007 | 4009)) | Disconnect::IntentWithdrawn => {
                self.strikes = MOST_STRIKES
            }
            Disconnect::Closed(_) | Disconnect::Silent if just_worked => {}
            Disconnect::Closed(_) => self.strikes += 1,
            // It counts double because it takes so long to notice.
            Disconnect::Silent => self.strikes += 2,
            // A network that is down says nothing against the session.
            Disconnect::Unreached(_) => self.unreached += 1,
        }
        let pause = PAUSES[self.endings.min(PAUSES.len() - 1)];
        self.endings += 1;
        let next = if self.strikes >= MOST_STRIKES {
            Next::NewSession
        } else if self.unreached >= 2 {
            Next::ResumeAtGateway
        } else {
            Next::Resume
        };
        Ok((next, pause))
    }

    /// How long to put off a new session, so that the day's allowance lasts until it is reset.
    pub fn saving_sessions(&self, remaining: u64, total: u64, until_reset: Duration) -> Duration {
        let is_wasteful = self.endings >= PAUSES.len() && remaining < total / 2;
        match remaining.saturating_sub(RESERVED_SESSIONS) {
            0 => until_reset,
            usable if is_wasteful => until_reset.div_f64(usable as f64),
            _ => Duration::ZERO,
        }
    }
}

#[cfg(test)]
mod tests {
    use Disconnect::{Closed, Silent, Unreached};
    use Next::{NewSession, Resume, ResumeAtGateway};

    use super::*;

    /// What follows each ending, where only the first connection ever worked.
    fn decisions(endings: &[Disconnect]) -> Vec<Result<Next, Fatal>> {
        let mut troubles = Troubles::default();
        troubles.note_uptime(Some(STEADY));
        endings.iter().map(|ending| troubles.after(ending).map(|(next, _)| next)).collect()
    }

    #[test]
    fn each_close_code_gets_what_discord_documents() {
        for (codes, expected) in [
            (&[1001, 4000, 4001, 4002, 4005, 4008][..], Ok(Resume)),
            (&[4003, 4007, 4009], Ok(NewSession)),
            (&[4004], Err(Fatal::Token)),
            (&[4010, 4011], Err(Fatal::Sharding)),
            (&[4013], Err(Fatal::Protocol(4013))),
            (&[4014], Err(Fatal::Protocol(4014))),
        ] {
            for &code in codes {
                assert_eq!(decisions(&[Closed(Some(code))]), [expected], "{code}");
            }
        }
    }

    #[test]
    fn a_session_outlasts_an_outage_but_not_resumes_that_keep_failing() {
        let refused = [Resume, Resume, Resume, Resume, NewSession].map(Ok);
        assert_eq!(decisions(&vec![Closed(Some(4000)); 5]), refused);
        assert_eq!(decisions(&vec![Silent; 3]), [Resume, Resume, NewSession].map(Ok));
        let outage = decisions(&vec![Unreached(String::new()); 100]);
        assert_eq!((outage[0], outage[99]), (Ok(Resume), Ok(ResumeAtGateway)));
    }

    #[test]
    fn pauses_grow_while_connections_are_short_and_start_over_after_a_steady_one() {
        let mut troubles = Troubles::default();
        let mut pause_after = |uptime| {
            troubles.note_uptime(Some(uptime));
            troubles.after(&Closed(None)).unwrap().1
        };
        let pauses = [Duration::ZERO; 20].map(&mut pause_after);
        assert!(pauses.windows(6).all(|six| six.iter().sum::<Duration>().as_secs() > 5));
        assert!(pauses.iter().all(|pause| pause.as_secs() <= 15));
        assert_eq!(pause_after(STEADY), pauses[0]);
    }

    #[test]
    fn a_day_of_failing_sessions_never_uses_up_the_allowance() {
        let (mut troubles, mut remaining) = (Troubles::default(), 1000);
        let mut until_reset = Duration::from_secs(86_400);
        while !until_reset.is_zero() {
            let (_, pause) = troubles.after(&Closed(Some(4009))).unwrap();
            let saving = troubles.saving_sessions(remaining, 1000, until_reset);
            until_reset = until_reset.saturating_sub(pause + saving);
            remaining -= 1;
        }
        assert!((RESERVED_SESSIONS - 1..100).contains(&remaining), "{remaining}");
    }
}
