//! Reads what both players hold: two armies, or a board in progress like `HTT/TH` and `HTH/TT`.

use super::army::{Army, MOST_COINS, read_coins};
use super::{Game, Rules};
use crate::base::error::Error;
use crate::base::failure::Failure;
use crate::base::message::{Blame, Message, require, text};
use crate::games::input::layout;

/// One player's coins.
pub(crate) struct Side {
    pub army: Army,
    /// The coins after the `/`, if the text has one.
    prisoners: Option<Army>,
}

impl Side {
    /// Reads one player's coins from a text, which may start with that player's label.
    pub fn read(seat: usize, text: &str) -> Result<Self, Message> {
        let player = seat + 1;
        let blame = |cause| Message::mistake(Blame::Player(seat), cause);
        let (labelled, text) = layout::labelled(text).map_err(blame)?;
        if labelled.is_some_and(|labelled| labelled != seat) {
            return Err(blame(format!(
                "expected Player {player}'s army, but found the other player's"
            )));
        }
        let place = |part, problem| blame(format!("Player {player}'s {part}: {problem}"));
        let Some((army, prisoners)) = text.split_once('/') else {
            let army = text
                .parse()
                .map_err(|error: Error| with_hint(place("army", error.to_string()), &[text]));
            return Ok(Self { army: army?, prisoners: None });
        };
        let coins = |text, part| {
            read_coins(text, 2 * MOST_COINS).map(Army).map_err(|problem| place(part, problem))
        };
        Ok(Self { army: coins(army, "army")?, prisoners: Some(coins(prisoners, "prisoners")?) })
    }
}

/// The game, and whether it is one in progress.
pub(crate) fn game_between(rules: Rules, texts: [&str; 2]) -> Result<(Game, bool), Failure> {
    let sides = Failure::check_both([0, 1].map(|seat| Side::read(seat, texts[seat])))?;
    if sides.iter().all(|side| side.prisoners.is_none()) {
        let game = Game::between(rules, &sides[0].army, &sides[1].army);
        let game = game.map_err(|error| with_hint(error, &texts))?;
        refuse_doubtful_gap(texts)?;
        return Ok((game, false));
    }
    refuse_doubtful_gap(texts)?;
    let sides = sides.map(|side| [side.army, side.prisoners.unwrap_or(Army(Vec::new()))]);
    let coins = sides.iter().flatten().map(|part| part.0.len()).sum::<usize>();
    let most = 2 * MOST_COINS;
    require!(coins <= most as usize, "the board has {coins} coins, but the limit is {most}");
    Ok((Game::in_progress(rules, sides)?, true))
}

/// A player's coins in two groups, as a trace or a spreadsheet has an army and its prisoners.
struct TwoGroups<'a> {
    army: &'a str,
    prisoners: &'a str,
    /// Whether only spaces part them, as in a trace.
    is_spaced: bool,
}

fn two_groups(text: &str) -> Option<TwoGroups<'_>> {
    let (_, text) = layout::labelled(text).ok()?;
    let [army, prisoners] = layout::words(text).collect::<Vec<_>>()[..] else { return None };
    let army = if army == "-" { "" } else { army };
    let are_coins = army.chars().chain(prisoners.chars()).all(|coin| "HTht".contains(coin));
    let mut gap = text.trim_matches(layout::is_gap).chars().filter(|&mark| layout::is_gap(mark));
    are_coins.then(|| TwoGroups { army, prisoners, is_spaced: gap.all(char::is_whitespace) })
}

/// One of the texts with a `/` for its gap, if that gap may be meant to set off prisoners.
fn as_board(texts: &[&str]) -> Option<String> {
    let sides: Vec<TwoGroups<'_>> = texts.iter().filter_map(|text| two_groups(text)).collect();
    // Players take prisoners together, so a comma in one army alone is only a comma.
    let all_have_two = sides.len() == texts.len();
    let is_likely = |side: &TwoGroups<'_>| {
        let are_single_coins = side.army.len() == 1 && side.prisoners.len() == 1;
        (side.is_spaced || all_have_two) && !are_single_coins
    };
    let TwoGroups { army, prisoners, .. } = sides.into_iter().find(is_likely)?;
    Some(format!("{army:.30}/{prisoners:.30}"))
}

/// Refuses a gap that may or may not be meant to set off prisoners.
fn refuse_doubtful_gap(texts: [&str; 2]) -> Result<(), Message> {
    let Some(board) = as_board(&texts) else { return Ok(()) };
    let seat = usize::from(as_board(&texts[..1]).is_none_or(|first| first != board));
    let army = board.replace('/', "");
    let cause = format!(
        "Player {}'s second group of coins may be prisoners, or more of the army",
        seat + 1
    );
    let remedy = format!("write {board} if they are prisoners, and {army} if they are not");
    Err(Message::mistake(Blame::Player(seat), cause).remedy(remedy))
}

fn with_hint(mistake: Message, texts: &[&str]) -> Message {
    let Some(board) = as_board(texts) else { return mistake };
    let other = mistake.remedy.clone().map(|remedy| text!["; or ", remedy]).unwrap_or_default();
    mistake.remedy(text!["prisoners go after a /, like {board}", other])
}
