## This language

language-name = English
discord-locales = en-US en-GB

## Typed words, in lower case with spaces between. Those of every language are understood.

keyword-undo = undo
keyword-redo = redo
keyword-hint = hint
keyword-board = board
keyword-help = help
keyword-new = new
keyword-restart = restart
keyword-resign = resign
keyword-puzzle = puzzle
keyword-object = game move moves
keyword-quit = quit exit
keyword-yes = true on yes
keyword-no = false off no

# The words of a move, such as "from column 3 to cell a" and "7D and 2 more onto 8C".
term-from = from
term-to = to on onto in into
term-home = home foundation foundations
term-cell = cell freecell
term-column = column col
term-and = and
term-more = more another
term-filler = the move then please free empty card cards
term-of = of
# In order, from the ace and from clubs, with slashes between the names of one.
term-ranks = ace two/deuce three four five six seven eight nine ten jack/knave queen king
term-suits = clubs/club diamonds/diamond hearts/heart spades/spade

## Small pieces

yes = yes
no = no
none = none
someone = someone
today = today
not-set = not set
moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
undos = { $count ->
    [one] 1 undo
   *[other] { $count } undos
}
columns = { $count } columns
cells = { $count ->
    [one] 1 cell
   *[other] { $count } cells
}
deals = tournament of { $count } deals
wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
wins-of = won { $count } of { $deals }
moves-by-deal = moves per deal: { $moves }
in-a-row = { $count } in a row
wins-in-a-row = { $count ->
    [one] 1 win in a row
   *[other] { $count } wins in a row
}
points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
cards-home = { $count ->
    [one] 1 card home
   *[other] { $count } cards home
}
column = column { $label }
cell = cell { $label }
par = par { $par }
par-explained = par { $par }, the length of the solver's line
assisted = assisted
in-play = in play
days-and-hours = { $days } d { $hours } h
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
title-imported = { $game }, imported board
title-daily = Daily, { $date }
title-challenge = Challenge, { $game }
title-round = Tournament, deal { $round } of { $rounds }, { $game }
title-practice = Practice, { $game }
title-lesson = Lesson { $number } of { $count }
title-puzzle = Puzzle: Win in { $count }
title-daily-puzzle = Daily puzzle, { $date }: Win in { $count }
title-own-puzzle = From a game of yours: Win in { $count }
deal-number = Deal { $round }

## Buttons, menus and forms

button-undo = Undo
button-redo = Redo
button-restart = Restart
button-resign = Resign
button-hint = Hint
button-type = Type
button-help = Help
button-confirm = Confirm
button-cancel = Cancel
button-new-game = New game
button-review = Review
button-replay = Replay
button-challenge = Challenge
button-share = Share
button-continue = Continue
button-play = Play
button-puzzle = Puzzle
button-play-daily = Play today's deal
button-play-it = Play it
button-next-deal = Next deal
button-standings = Standings
button-rematch = Rematch
button-rewind = Rewind
button-older = Older
button-next = Next
button-learn = Learn
button-show-me = Show me
button-next-puzzle = Next puzzle
button-try-deal = Try this deal
button-best-game = Best game
button-previous = Previous
button-try-from-here = Try from here
button-watch-par = Watch par
no-other-move = No other move
menu-cells = Move a card from a cell
menu-instead = Or play this instead…
menu-replay = Replay another deal
menu-leaders = Show another leaderboard
instead-cell = { $cards } to a cell
instead-onto = { $cards } onto { $onto }
instead-empty = { $cards } to the empty column
instead-only = only { $cards } to the empty column
form-moves-title = Type your moves
form-moves-label = From, to: one move or several
form-moves-example = 3a 35 a2 8f
form-import-title = Import a game
form-import-label = A game record, or a board
form-import-example = One column a line, buried card first: 7D TD TH KD 4C 4S JD

## The board

longest-run = { $cards ->
    [one] one card at a time
   *[other] runs of up to { $cards }
}
cards = { $more ->
    [0] { $card }
   *[other] { $card } and { $more } more
}
move-home = { $cards } home
move-to-cell = { $cards } to cell { $place }
move-onto = { $cards } onto { $onto } in column { $place }
move-into-empty = { $cards } into empty column { $place }
went-home = Went home: { $cards }
wanted = Wanted next: { $cards }
last-move = Last move: { $played }
now-after = You are now just after { $played }
dealt = Tap a column to play its last card, or use `/move`: `3a` would be column 3 to cell a.
dealt-without-cells = Tap a column to play its last card, or use `/move`: `34` would be column 3 to column 4.
dealt-in-contest = You have one attempt, and the clock is running. Only you can see this board.
dealt-practice = Try another way from here. This game counts for nothing.
dealt-lesson = To play the move, tap the button of the column where it starts.
dealt-puzzle = No undo and no hint. A run is one move, and cards that go home by themselves are free.
new-to-freecell = New to FreeCell? `/learn` teaches it in two minutes.
resumed = Back at this game.
no-moves-yet = No move has been played.
played-several = Played { $count } moves.
undone = { $count ->
    [one] Took back 1 move.
   *[other] Took back { $count } moves.
}
restarted = Back at the start. **Redo** still plays your moves again.
rewound = { $count ->
    [one] Went back 1 move, to the last winnable position.
   *[other] Went back { $count } moves, to the last winnable position.
}
rewound-unproved = { $count ->
    [one] Went back 1 move, to the last position known to be winnable.
   *[other] Went back { $count } moves, to the last position known to be winnable.
}
outdated-board = That tap was **not played**: the game had moved on. Here it is now.
no-moves-left = { $played ->
    [0] **No moves left** that lead anywhere. **Resign** puts this game away.
   *[other] **No moves left** that lead anywhere. Take some back with **Undo**, ask for a **Hint** to find the way back, or **Restart**.
}
thread-name = FreeCell
thread-started = Your game is in { $thread }. There you can type moves as plain messages, such as `3a`.
thread-started-deaf = Your game is in { $thread }. Play there with the buttons, with `/move`, or by mentioning me before a move.
thread-failed = I could not open a thread, so the game is here. Threads need a server's text channel in which I may create public threads and write in them.

## The end of a game

won = 🎉 **{ $name }** won! { $game }
resigned = **{ $name }** resigned. { $game }
resigned-unwinnable = **{ $name }** resigned. { $game } has no solution, so this is no loss.
put-away = **{ $name }** put away { $game } before its first move, so it does not count. `/new` deals another.
left-exercise = **{ $name }** left { $game }.
reading-classic = I read the line as classic catalogues write it: into an empty column, at most one card more than the free cells.
reading-fc-solve = I read the line as fc-solve writes it, and left out the moves that happen by themselves.
late-par = Par for that deal is { $par } moves.
game-is-back = **Continue** goes back to { $game }.
daily-played = You have had today's attempt. A new deal comes tomorrow.
daily-streak = { $days ->
    [one] Streak 1 day
   *[other] Streak { $days } days
}
daily-rank = { $players ->
    [one] Rank { $rank }: you are the first in this server to finish
   *[other] Rank { $rank } of { $players } in this server so far
}
challenge-rank-so-far = { $players ->
    [one] Rank { $rank }: nobody else has a result yet
   *[other] Rank { $rank } of { $players } so far
}
challenge-rank = Rank { $rank } of { $players }
tournament-total = In all: { $total }
outcome-won = { $count ->
    [one] won in 1 move
   *[other] won in { $count } moves
}
outcome-lost = { $count ->
    [one] lost with 1 card home
   *[other] lost with { $count } cards home
}
outcome-unwinnable = had no solution
record = Here is the game's record. `/import` reads it back.

## Questions

ask-replace = { $count ->
    [one] This ends your casual game, 1 move in, as a loss unless its deal has no solution. A daily or challenge would only be put aside. Start the new one?
   *[other] This ends your casual game, { $count } moves in, as a loss unless its deal has no solution. A daily or challenge would only be put aside. Start the new one?
}
also-ends-exercise = -# It also ends your lesson or practice game.
ask-end-exercise = This ends the lesson, practice game or unrated puzzle that you have begun. A puzzle counts as missed. Start the new one?
ask-resign-exercise = Leave this game? It counts for nothing.
ask-resign-puzzle = Give up this puzzle? It counts as missed.
ask-resign = Resign this game? It counts as a loss, unless the deal has no solution.
ask-resign-contest = Resign? This is your only attempt at this deal, and it will rank as a loss.
ask-hint = A hint marks this game as assisted for good, and assisted wins rank below all others. Do you want it?
ask-hint-puzzle = A hint counts as missing the puzzle, and takes { $count } off your rating. Do you want it?
ask-erase = Erase everything kept about you: games, statistics, standings, challenge entries and preferences? This cannot be undone.
ask-reset = Clear all of this server's leaderboards? Players keep their own `/stats`. This cannot be undone.
ask-reset-player = Take { $player } off this server's leaderboards? They keep their own `/stats`. This cannot be undone.
cancelled = Cancelled. Nothing has changed.

## Moves that cannot be played

illegal = I can't play `{ $typed }`: { $reason }.
not-played = Not played: `{ $moves }`
read-as-places = I read that as places. If you meant the cards, take it back and type `{ $card } on { $onto }`.
why-no-such-place = this game has no { $place }
why-from-foundation = a card never comes back from a foundation
why-same-place = it starts and ends in the same place
why-empty = { $place } is empty
why-stuck = { $card } has nowhere to go
why-covered = { $card } is under { $by }
why-already-home = { $card } is already home
why-elsewhere = { $card } is in { $place }
why-no-free-cell = no cell is free
why-no-empty-column = no column is empty
why-occupied = { $place } already holds { $card }
why-not-next = { $card } cannot go home yet; its foundation takes { $wanted } next
why-no-fit = { $card } needs { $needs }; { $place } ends in { $onto }
why-kings-only = an empty column takes only a king, not { $card }
why-too-long = that run has { $cards } cards; you can move { $capacity }
why-wrong-count = { $possible ->
    [one] only 1 card can move there, not { $asked }
   *[other] that move takes { $possible } cards, not { $asked }
}
needs-black = a black { $rank }
needs-red = a red { $rank }
needs-empty-column = an empty column
unreadable = I can't read “{ $word }”, so nothing was played. A move is what, then where to: `3a` is column 3 to cell a, `35` is to column 5, and `5 home` and `JS on QH` work too. `/help` has the rules.
no-moves-given = There is no move in that. Try `3a`: column 3 to cell a.
too-much-text = I read at most { $limit } characters of moves at once, so nothing was played. Send them in parts.
too-many-moves = A game holds at most { $limit } moves. Use `/undo` or `/restart` to make room.
no-game = You have no game in progress. Start one with `/new`, or play today's deal with `/daily`.
game-over = That game is over. Start another with `/new`.
not-yours = That is someone else's game. See yours with `/board`, or start one with `/new`.
game-gone = I no longer have that game. Start your own with `/new`.
nothing-to-undo = There is no move to take back.
nothing-to-redo = There is no move to play again.
typed-at-private-game = Your current game is private, and everyone can read this channel. Use `/move`, its buttons, or a DM to me.
typed-for-private-game = That game would be private, and everyone can read this channel. Start it with `/new` or `/puzzle`.
unheard = That mentioned my role, and Discord does not show me such messages. Use `/move`, or pick the bot rather than the role from the list.
nothing-aside = You have no game put aside.
no-such-game = I can't find that among your games. Pick one from the list that appears as you type.
no-finished-game = You have not finished a game yet. Start one with `/new`.

## Starting and importing

bad-deal = “{ $typed }” is not a deal number. Deals run from 1 to 8,589,934,591.
bad-variant = There is no variant “{ $typed }”. Choose one of { $names }.
bad-columns = A game has 4 to 10 columns.
bad-cells = A game has 0 to 10 cells.
bad-fixed = { $variant } always has { $columns } columns and { $cells } cells.
deal-with-options = A deal number fixes the cards, so it does not go with `difficulty` or several `deals`. Leave one of them out.
no-winnable-deal = I searched and found no winnable deal in that shape; it has almost none. Try more cells or columns. Your game is as it was.
private-thread = Everyone can read a thread, so choose either `private` or `thread`.
several-records = That holds { $count } games, and I import one at a time.
already-won = Every card of that board is already home.
file-too-large = That file is larger than the limit of 1 MB.
download-failed = I could not fetch that file. Try again, or use `/import` with no file and paste its text.
record-no-game = I see no game in that. A record starts with a line like `#617`; a board has one column a line, like `7D TD TH KD`.
record-missing = That board lacks { $cards }. Cards that are home go in a line like `Foundations: H-2 S-A`.
record-line = There is a fault in line { $line }. { $fault }
record-unreadable = “{ $word }” is not a card. Cards look like `7D`, `TH` or `10♥`.
not-utf-8 = The file has characters that I can't read. Save it as UTF-8, and send it again.
record-doubled = { $card } is already in line { $first }.
record-columns = This game has only { $count } columns. For more, start with a line like `columns=10`.
record-cells = This game has only { $count } cells. For more, start with a line like `cells=8` or `variant=eight-off`.
foreign-fc-solve = That is fc-solve's verbose output, which I don't read. Run it with `-m -snx`, and send what that prints.
foreign-kpatience = That is a KPatience save, which I don't read. Send the deal's number, as in `#617`, or the board as text.
foreign-json = That is JSON, which I don't read. Send the board as text, with a column on each line, like `7D TD TH KD`.
record-too-long = That game is past the limit of 1 MB or 20,000 lines.
doubt-cells = That board shows { $shown } cells, and its game usually has { $usual }. Start it with the line `cells={ $shown }` or `cells={ $usual }`.
doubt-empty-columns = That board has fewer columns than its game. Give each empty column a line with only a colon, or `--` in the first row. For a smaller game, start with a line like `columns=6`.
doubt-layout = That board can be read in more than one way. Start each column with a colon or each row with `Row:`, and the cells with `Freecells:`. If it is the deck in dealing order, put it on one line.
doubt-spacing = That board seems to be in rows, which may have lost their spacing. Write `--` for each gap in a row; or, if the lines are columns, start each with a colon.
doubt-unreachable = No real game leads to that board. Check that buried cards come first. If it is right, start each column with a colon, or each row with `Row:`.
doubt-variant = That board names no variant, and fits { $other }. Start it with the line `variant={ $key }` or `variant=freecell`.

## The solver

hint-outlook = From here I can win in { $count } moves.
hint-alt = The board, with an arrow for { $cards }.
move-from = { $words } (it is in { $place })
aim-frees = { $count ->
    [one] That frees { $card }.
   *[other] That frees { $card } in { $count } moves.
}
aim-home = { $count ->
    [one] That builds up its foundation, now that { $card } can be spared.
   *[other] That sends { $card } home in { $count } moves.
}
aim-empties = { $count ->
    [one] That empties { $place }.
   *[other] That empties { $place } in { $count } moves.
}
aim-wins = { $count ->
    [one] That move wins.
   *[other] That brings every card home in { $count } moves.
}
lost = This game can no longer be won. **Rewind** goes back to the last position that can.
lost-coach = Coach: this game can no longer be won. **Rewind** goes back to the last position that can.
lost-with-no-way-back = This game can no longer be won, and I can't tell whether it ever could.
busy = I am thinking about too many games at once. Please try again in a moment.
undecided = I searched as far as I may, and can't tell whether this can be solved.
moved-on = The game moved on while I was thinking. Ask again for a fresh hint.
deal-unwinnable = This game had no solution from the very start. Giving it up counts as no loss.
still-winnable = There is no need: your game is winnable as it stands.
review-title = **Review** · { $game }
review-flawless = I found no move to improve on.
review-losing-move = **Move { $number } lost the game:** { $played }. { $better } would have kept it winnable.
review-was-winnable = { $count ->
    [one] When it ended, the game was 1 move from a win.
   *[other] When it ended, the game was still winnable, in { $count } moves.
}
review-undecided = The game was winnable up to move { $number }. Beyond that I can't tell.
review-explained = { $wasted ->
    [one] **Next** shows where the 1 move over par went.
   *[other] **Next** shows where { $explained } of the { $wasted } moves over par went.
}
review-needless = { $count ->
    [one] 1 move sent home a card that would have gone there anyway.
   *[other] { $count } moves sent home cards that would have gone there anyway.
}
review-costliest = The costliest moves, and how many moves each added:
review-slip = - **Move { $number }** (+{ $cost }): { $played }. Better: { $better }.
page-of = { $page } of { $pages }
moment-lost = **Move { $number } lost the game.**
moment-cost = { $cost ->
    [one] **Move { $number }** made the win 1 move longer.
   *[other] **Move { $number }** made the win { $cost } moves longer.
}
moment-played = 🟥 Played: { $played }
moment-better = 🟨 Better: { $better }
chart-title = Moves still needed to win
chart-you = you
chart-player = game
chart-axis = moves played
chart-alt = A chart of the moves still needed to win after each move, against par.
replay = **Replay** · { $game } · { $names }
replay-of-par = the solver's line
replay-alt = An animation of the game, move by move.
nothing-to-replay = Nobody played that deal, so there is nothing to replay.

## Lessons

lesson-home = **Going home.** You win by bringing every card to the foundations (`f`), each suit in order from ace to king. Only the last card of a column can move. Cards that are no longer needed follow by themselves.
lesson-building = **Building.** A card may lie on one that is a rank higher and of the other colour. That is how you reach the cards beneath.
lesson-cell = **A cell.** Each of the four cells holds any one card until it can move on. Use them sparingly: when they are full, little can move.
lesson-run = **A run.** Cards that are already in order move together, as one move. The more cells and columns are free, the longer the run may be.
lesson-column = **An empty column.** It takes any card or run, so it is worth more than a cell. Here the cells are full, and it is the way out.
lesson-move = ➜ Play { $words }.
lessons-done = That is all of FreeCell. **Next** deals you an easy game, and **Hint** is there if you get stuck.

## Puzzles

win-in = Win in { $count }
puzzle-solved = ✅ **Solved**
puzzle-missed = ❌ **Missed**
puzzle-may-finish = You may still finish it.
rating = Rating { $rating }
rating-change = Rating { $rating } ({ $by })
puzzle-shared-solved = 🧩 { $player } cracked this puzzle. Can you?
puzzle-shared-missed = 🧩 This puzzle beat { $player }. Can you do better?
puzzle-solvers = { $count ->
    [one] ✅ { $players } solved it
   *[other] ✅ { $count } solved it: { $players }
}
no-own-puzzle = Your last 20 games hold no new place where you took longer than you needed near the end. Finish another, or use `/puzzle` on its own. Games of an open daily or challenge are left out.
puzzle-gone = I no longer have that puzzle. `/puzzle` makes another.
daily-puzzle-tried = You have had today's puzzle. A new one comes tomorrow, and `/puzzle` has more now.
already-shared = You have already shared that.

## Challenges and the daily

invite-named = ⚔️ { $host } challenges { $opponents }!
invite-open = ⚔️ { $host } challenges everyone!
invite-dare = ⚔️ { $host } dares you to beat **{ $result }**
invite-rules-named = The same cards for all, on a private board, with one attempt each. It closes when everyone has finished, or { $when }.
invite-rules-open = Anyone may play: the same cards for all, on a private board, with one attempt each. It closes { $when }.
card-playing = ▶️ Playing: { $players }
card-one-finished = 🏁 { $players } has finished
card-finished = 🏁 { $players } have finished
card-leader = 🎯 In the lead: { $player } · { $result }
card-winner = 🏆 Closed. The winner is { $players }
card-tie = 🏆 Closed. The winners are { $players }
card-unplayed = Closed. Nobody played.
card-untaken = Closed. Nobody took it up.
card-unwon = Closed. The cards beat everyone.
challenge-from = Challenge from { $host }
standings-title = Standings so far
result-title = Challenge result
tournament-title = Tournament result
nobody-finished-yet = Nobody has finished yet.
nobody-finished = Nobody played.
nobody-else = Nobody else played.
still-playing = Playing: { $players }
not-begun = Not begun: { $players }
did-not-play = Did not play: { $players }
closes = It closes { $when } at the latest.
result-for = -# For { $players }
challenge-unwinnable = That deal has no solution, so it makes no challenge. Choose another, or leave `deal` out.
challenge-undecided = I can't tell whether that deal has a solution. Choose another, or leave `deal` out.
no-opponent = An opponent must be another person, not you or a bot. With no opponent, anyone may play.
too-many-challenges = You already have { $limit } open challenges, which is the limit. Wait for one to close.
not-invited = This challenge is only for the players that it names. Start your own with `/challenge`.
attempt-used = You have had your attempt. **Standings** shows how it is going.
contest-closed = This challenge has closed. **Standings** shows the result.
contest-gone = I no longer have that challenge.
already-posted = That challenge has already been posted, and is still open.
still-secret = Others can still play this deal, so that has to wait until its daily or challenge closes.
play-the-dare-first = There is an open challenge to beat this game, and you can still play it. Press **Play** on its card first.
time-ran-out = Time ran out on your daily or challenge game, so nothing was played. `/board` shows any game that you had put aside.
challenge-in-own-dm = Nobody else can see this chat, so nobody could take up a challenge. Post it in a server, or in a chat with your friends.
challenge-unseen = This server shows what your own apps say only to you, so nobody could see a challenge. Ask an admin to allow Use External Apps or to add me, or post it elsewhere.
too-much-help = You have had help with some 500 games in a week, which is as many as I can keep track of. Hints and reviews come back as those get older.
in-play-elsewhere = You are playing these cards in a daily or challenge. Finish that game first.
daily-post =
    🃏 **The daily deal of { $date }** is ready · { $level }
    The same cards for everyone, with one attempt each. **Puzzle** takes a minute.
day-over = That post is for { $date }, which is over. Today has a new deal and a new puzzle.
daily-post-over = 🃏 **The daily deal of { $date }** · { $level }
yesterday = Yesterday:
yesterday-title = Yesterday's daily
best-of-yesterday = 👑 Yesterday's crown goes to { $players }
best-of-week = 🏅 Best of last week: { $players }
daily-finished = { $count ->
    [one] 🏁 Today, { $players } has finished
   *[other] 🏁 Today, { $count } have finished: { $players }
}
daily-solved = { $count ->
    [one] 🧩 { $players } solved the puzzle
   *[other] 🧩 { $count } solved the puzzle: { $players }
}
week-leaders = 📈 Leading the week: { $players }
daily-lost = lost
server-streak = { $days ->
    [0] Server streak 0 days. One win today starts it.
    [one] 🔥 Server streak 1 day
   *[other] 🔥 Server streak { $days } days
}
against-par = par { $par } ({ $over })
no-best-game = I have no win of that daily in this server.
daily-forgotten = I keep a daily's standings for { $days } days, and that one is older. `/leaderboard` with a `period` goes further back.
share-win = 🃏 { $player } won the daily of { $date }
share-loss = 🃏 { $player } took on the daily of { $date }

## Statistics

stats-title = 📊 **{ $name }**
stats-games = Played { $played } · Won { $won } ({ $rate }%) · Streak { $streak } (wins in a row) · Best streak { $best }
stats-wins = Moves: best { $moves }, average { $mean_moves } · Time: best { $time }, average { $mean_time }
stats-assisted = Assisted wins { $count }
stats-over-par = Over par: { $moves } on average
stats-daily = { $days ->
    [one] **Daily:** 1 day running
   *[other] **Daily:** { $days } days running
}
stats-puzzles = **Puzzles:** Rating { $rating } · { $tried ->
    [0] none tried yet
   *[other] { $solved } of { $tried } solved
}
stats-rivalry = **Head to head** in challenges, you first: { $ahead }–{ $behind }
history-title = **Your finished games**, newest first
history-tip = -# `/review`, `/replay` and `/export` take any of them.
leaders-daily = Daily deal
leaders-wins = Most wins
leaders-streak = Longest winning streaks
leaders-challenges = Challenge winners
leaders-puzzles = Puzzle ratings
leaders-daily-empty = Nobody is here yet. Be the first, with `/daily`.
leaders-wins-empty = Nobody is here yet. Unassisted wins of random deals count: try `/new`.
leaders-streak-empty = { leaders-wins-empty }
leaders-challenges-empty = Nobody is here yet. Start one with `/challenge`.
leaders-puzzles-empty = Nobody is here yet. Be the first, with `/puzzle`.
needs-server = That works only in a server that has added the bot.

## Preferences, privacy and help

preferences =
    { "**" }Your preferences**
    Language: { $language } · Theme: { $theme } · Display: { $display } · Coach: { $coach }
coach-assists = The coach speaks up when a casual game is lost. Games played with it count as assisted.
personal-data = This is everything kept about you. `/privacy delete` erases it.
gzipped = It is large, so it is compressed with gzip.
erased = Everything kept about you has been erased. Backups forget it as they are replaced; messages already in Discord stay there.
help-picture = A board with its places named: the cells at the top left, the foundations at the top right, and the columns below.
legend-cells = Cells
legend-foundations = Foundations (home)
legend-columns = Columns
rule-goal = { "**" }{ $game }.** Bring every card home to the four foundations (`f`), by suit from ace to king.
rule-by-colour = - In a column, build down in alternate colours: a red 7 on a black 8.
rule-by-suit = - In a column, build down by suit: `7♥` on `8♥`.
rule-cells = - A cell holds one card.
rule-any-card =
    - An empty column takes any card.
    - Cards in order move as one run; free cells and empty columns allow longer ones.
rule-kings-only =
    - An empty column takes only a king.
    - Cards in order move as one run: one card, and one more for each free cell.
rule-autoplay = - Cards that are no longer needed go home by themselves.
help-moving =
    { "**" }Tap** a column or cell to play its likeliest move. Green buttons then offer its other moves instead.
    { "**" }Or type**, with `/move`, in a DM, or after mentioning me:
    `3a` column 3 to cell a · `35` to column 5 · `3f` home · `38v2` exactly 2 cards · `3a 35 a2` several
    Cards and words work too: `JS on QH` · `5 home` · `3 cell`
help-in-pictures = In the picture, gold marks the last move and a dot marks the cards wanted next.
help-in-text = A board's first line has the cells and foundations. Each other line is a column, whose last card is the one that moves.
help-commands =
    { "**" }Play:** `/new` `/puzzle` `/undo` `/hint` `/review` `/import` `/preferences`
    { "**" }With friends:** `/daily` `/challenge` `/leaderboard` `/stats`
    -# `/new` has other variants. `/privacy` shows or erases your data.

## Admins

blocked = An admin has turned FreeCell off in this channel. Play in another, or in a DM with me.
needs-manager = That needs the Manage Server permission.
needs-bot = This server has my commands, but I am not a member, so I can't post here. Nothing was saved. Add me with this link, then try again: <{ $link }>
bad-time = “{ $typed }” is not a time of day. Write it like `09:00` or `18:30`.
bad-zone = I know no time zone “{ $typed }”. Did you mean `{ $nearest }`? Pick one from the list that appears as you type.
player-unranked = That player has been taken off the leaderboards.
leaderboards-reset = The leaderboards have been reset.
settings-title = **This server's settings**
settings-saved = **Saved.** This server's settings are now:
settings-channels =
    - Channels for typed moves: { $typed }
    - Blocked channels: { $blocked }
settings-threads = - Threads that are allowed whatever their channel is: { $allowed }
settings-deaf = ⚠️ I can't read plain messages until the bot's host turns on the Message Content intent in the developer portal and restarts the bot. Mentions work meanwhile.
settings-post = - Daily post: in { $channel } at { $time }, next { $next }
settings-no-post = - Daily post: off. `/admin daily` with a channel turns it on.
post-failed-permission = ⚠️ The daily post cannot go out: I lack permission in that channel. Allow me View Channel, Send Messages and Attach Files there. Once it is due, I try every hour.
post-failed-deleted = ⚠️ The last daily post failed: its channel was deleted. Choose another with `/admin daily`.
post-failed-refused = ⚠️ The last daily post failed: Discord refused it. The channel may be locked, or AutoMod may have blocked it.
post-in-blocked = ⚠️ That channel is blocked, so **Play** will not work there.
settings-zone = - Time zone: `{ $zone }`
settings-defaults = - Language: { $language } · Theme: { $theme } · Variant: { $variant } · Private games: { $private }

## Trouble

outdated = That is out of date, so nothing has changed. Use the command again, or `/board` for your game.
slow-down = That was more than { $limit } requests a minute, so I skipped it. Wait a moment and go on.
store-down = I can't reach my storage just now, so that may not have been saved. Check with `/board` in a minute.
stopping = I am being restarted, and could not finish that. In a minute, check your game with `/board` or ask again.
fault = Something went wrong on my side. Check your game with `/board`. If it happens again, give the bot's host this reference: `{ $reference }`
no-files-here = Discord takes no files from me here. Ask again in a DM with me.
too-large-to-send = That is larger than Discord lets me send. Ask the bot's host for it.
answer-follows = Here it comes…
answer-unconfirmed = Discord did not confirm my answer. If you don't see it, use `/board` or repeat the command.

## The terminal

terminal-welcome = Type moves such as 3a, or commands such as /hint, /undo, /new and /help. /quit leaves; the game is kept.
terminal-help =
    The last card of each column is the one that moves.
    A move is from, then to:
    3a column 3 to cell a · 35 to column 5 · 3f home · 38v2 exactly 2 cards · 3 its likeliest move
    Cards and words work too: JS on QH · 5 home · 3 cell · undo 2
    Commands:
    /new 617 variant:bakers cells:3 · /undo · /redo · /restart · /resign · /board · /hint
    /learn · /puzzle · /review · /replay · /export · /import FILE · /stats · /history · /preferences · /quit
terminal-choose = Type one of these:
terminal-unknown = The terminal has no such command. It has:
terminal-usage = Write that command like this:
terminal-saved = Saved as
terminal-player = Player

## Values of options

choice-freecell = FreeCell
choice-bakers = Baker's Game
choice-eight-off = Eight Off
choice-seahaven = Seahaven Towers
choice-forecell = ForeCell
choice-easy = easy
choice-medium = medium
choice-hard = hard
choice-expert = expert
choice-classic = classic
choice-dark = dark
choice-contrast = contrast (for colour-blind players)
choice-picture = picture
choice-text = text
choice-moves = fewest moves
choice-time = fastest time
choice-strict = strict: fewest moves plus undos
choice-allowed = allowed: commands, buttons and mentions
choice-typed = typed: plain messages are moves too
choice-blocked = blocked: no games here
choice-daily = daily
choice-wins = wins
choice-streak = streak: wins in a row
choice-challenges = challenges
choice-puzzles = puzzles
choice-rated = a new one, rated
choice-mine = mine: from my own games
choice-week = last 7 days
choice-month = last 30 days
choice-all = all time

## Commands, each in at most 100 characters

command-new = Start a game of FreeCell
command-move = Play one move or several, such as 3a 35 8f
command-board = Show your current game
command-undo = Take moves back
command-redo = Play again the moves that you took back
command-restart = Go back to the start of this game
command-resign = Give up your current game
command-resume = Switch to a game that was put aside, or to a challenge that waits for you
command-export = Get a game's record as a file
command-import = Play on from a game record, or from a board in another app
command-hint = Get the next move of a winning line
command-learn = Learn FreeCell in five short lessons
command-puzzle = Win a position in a few moves
command-review = See where a finished game gained and lost against par
command-replay = Watch a finished game as an animation
command-challenge = Challenge friends on the same deal
command-daily = Play today's deal, the same for everyone
command-stats = Show a player's statistics
command-history = List your finished games
command-leaderboard = Show this server's best players
command-preferences = Choose your language, theme, display and coach
command-help = Learn the rules and how to move
command-privacy = See or erase what is kept about you
command-privacy-export = Get everything kept about you, as JSON
command-privacy-delete = Erase everything kept about you
command-admin = Set FreeCell up for this server
command-admin-show = Show this server's settings
command-admin-channel = Allow or block games in a channel, or take typed moves there
command-admin-daily = Post the daily deal each day; with no options, stop
command-admin-defaults = Set what applies where a player has not chosen
command-admin-reset = Clear this server's leaderboards, or take one player off them
option-deal = A deal number, such as 617; otherwise a random winnable one
option-variant = Which game of the family
option-cells = How many cells; usually 4
option-columns = How many columns; usually 8
option-difficulty = How many of its cells the deal needs
option-private = Only the player sees the board
option-thread = Play in a thread of its own
option-moves = From and to: 3a is column 3 to cell a, 3f is home
option-count = How many moves; usually 1
option-game = Which of your games
option-source = Where the position comes from; usually a new one at your level
option-file = A text file; without one, a form opens
option-opponent = Whom to challenge; with nobody named, anyone may play
option-opponent2 = A second opponent
option-opponent3 = A third opponent
option-ranking = What decides between wins; usually fewest moves
option-deals = More than one makes a tournament
option-hours = How long it stays open; usually 24
option-player = Which player
option-board = Which leaderboard; usually today's daily
option-period = Over what time
option-language = The language that I speak
option-theme = The colours of the board
option-display = The board as a picture or as text
option-coach = Be told when a game is lost; such games count as assisted
option-channel = Which channel
option-mode = What is allowed there
option-time = The local time of the post; usually 09:00
option-time_zone = The server's time zone, such as Europe/Rome
