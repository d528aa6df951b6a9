## This language

language-name = Italiano
discord-locales = it

## Typed words, in lower case with spaces between. Those of every language are understood.

keyword-undo = annulla
keyword-redo = ripeti
keyword-hint = consiglio suggerimento
keyword-board = tavolo
keyword-help = aiuto
keyword-new = nuova nuovo
keyword-restart = ricomincia
keyword-resign = abbandona
keyword-puzzle = problema
keyword-object = partita mossa mosse
keyword-quit = esci
keyword-yes = sì si
keyword-no = no

# Le parole di una mossa, come «dalla colonna 3 alla cella a» e «7D e altre 2 su 8C».
term-from = da dal dalla
term-to = a alla in nella su sul sulla sopra
term-home = base basi
term-cell = cella
term-column = colonna
term-and = e
term-more = altra altre
term-filler = il la un una sposta muovi poi libera vuota carta carte
term-of = di
# In ordine, dall'asso e dai fiori, con le barre tra i nomi della stessa cosa.
term-ranks = asso due tre quattro cinque sei sette otto nove dieci fante donna/regina re
term-suits = fiori quadri cuori picche

## Small pieces

yes = sì
no = no
none = nessuno
someone = qualcuno
today = oggi
not-set = da scegliere
moves = { $count ->
    [one] 1 mossa
   *[other] { $count } mosse
}
undos = { $count ->
    [one] 1 mossa annullata
   *[other] { $count } mosse annullate
}
columns = { $count } colonne
cells = { $count ->
    [one] 1 cella
   *[other] { $count } celle
}
deals = torneo di { $count } smazzate
wins = { $count ->
    [one] 1 vittoria
   *[other] { $count } vittorie
}
wins-of = { $count ->
    [one] 1 vinta su { $deals }
   *[other] { $count } vinte su { $deals }
}
moves-by-deal = mosse per smazzata: { $moves }
in-a-row = { $count } di fila
wins-in-a-row = { $count ->
    [one] 1 vittoria di fila
   *[other] { $count } vittorie di fila
}
points = { $count ->
    [one] 1 punto
   *[other] { $count } punti
}
cards-home = { $count ->
    [one] 1 carta in base
   *[other] { $count } carte in base
}
column = colonna { $label }
cell = cella { $label }
par = par { $par }
par-explained = par { $par }, cioè le mosse che bastano al risolutore
assisted = con aiuti
in-play = in corso
days-and-hours = { $days } g { $hours } h
date = { $day } { $month ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
}
title-imported = { $game }, tavolo importato
title-daily = Partita del giorno, { $date }
title-challenge = Sfida, { $game }
title-round = Torneo, smazzata { $round } di { $rounds }, { $game }
title-practice = Allenamento, { $game }
title-lesson = Lezione { $number } di { $count }
title-puzzle = Problema: Vinci in { $count }
title-daily-puzzle = Problema del giorno, { $date }: Vinci in { $count }
title-own-puzzle = Da una tua partita: Vinci in { $count }
deal-number = Smazzata { $round }

## Buttons, menus and forms

button-undo = Annulla
button-redo = Ripeti
button-restart = Ricomincia
button-resign = Abbandona
button-hint = Consiglio
button-type = Scrivi
button-help = Aiuto
button-confirm = Conferma
button-cancel = Lascia stare
button-new-game = Nuova partita
button-review = Analisi
button-replay = Rivedi
button-challenge = Sfida
button-share = Condividi
button-continue = Continua
button-play = Gioca
button-puzzle = Problema
button-play-daily = Gioca la partita di oggi
button-play-it = Giocala
button-next-deal = Prossima smazzata
button-standings = Classifica
button-rematch = Rivincita
button-rewind = Torna indietro
button-older = Precedenti
button-next = Avanti
button-learn = Impara
button-show-me = Mostrami
button-next-puzzle = Prossimo problema
button-try-deal = Prova questa smazzata
button-best-game = Partita migliore
button-previous = Indietro
button-try-from-here = Riprova da qui
button-watch-par = Guarda il par
no-other-move = Nessun'altra mossa
menu-cells = Muovi una carta da una cella
menu-instead = Oppure gioca invece…
menu-replay = Rivedi un'altra smazzata
menu-leaders = Mostra un'altra classifica
instead-cell = { $cards } in una cella
instead-onto = { $cards } su { $onto }
instead-empty = { $cards } nella colonna vuota
instead-only = solo { $cards } nella colonna vuota
form-moves-title = Scrivi le tue mosse
form-moves-label = Partenza e arrivo: una o più mosse
form-moves-example = 3a 35 a2 8f
form-import-title = Importa una partita
form-import-label = Una partita trascritta, o un tavolo
form-import-example = Una colonna per riga, dalla carta più coperta: 7D TD TH KD 4C 4S JD

## The board

longest-run = { $cards ->
    [one] una carta alla volta
   *[other] scale fino a { $cards }
}
cards = { $more ->
    [0] { $card }
    [one] { $card } e un'altra carta
   *[other] { $card } e altre { $more } carte
}
move-home = { $cards } in base
move-to-cell = { $cards } nella cella { $place }
move-onto = { $cards } su { $onto } nella colonna { $place }
move-into-empty = { $cards } nella colonna vuota { $place }
went-home = Salite da sole: { $cards }
wanted = Prossime in base: { $cards }
last-move = Ultima mossa: { $played }
now-after = Ora sei subito dopo { $played }
dealt = Tocca una colonna per giocare la sua ultima carta, o usa `/move`: `3a` sarebbe dalla colonna 3 alla cella a.
dealt-without-cells = Tocca una colonna per giocare la sua ultima carta, o usa `/move`: `34` sarebbe dalla colonna 3 alla colonna 4.
dealt-in-contest = Hai un solo tentativo e il tempo scorre. Solo tu vedi questo tavolo.
dealt-practice = Prova un'altra strada da qui. Questa partita non conta per le statistiche.
dealt-lesson = Per giocare la mossa, tocca il pulsante della colonna da cui parte.
dealt-puzzle = Senza annullare e senza consigli. Una scala è una mossa, e le carte che vanno in base da sole non contano.
new-to-freecell = Non conosci FreeCell? `/learn` te lo insegna in due minuti.
resumed = Di nuovo a questa partita.
no-moves-yet = Non è stata giocata nessuna mossa.
played-several = Giocate { $count } mosse.
undone = { $count ->
    [one] Annullata 1 mossa.
   *[other] Annullate { $count } mosse.
}
restarted = Di nuovo all'inizio. **Ripeti** può ancora rigiocare le tue mosse.
rewound = { $count ->
    [one] Indietro di 1 mossa, all'ultima posizione vincibile.
   *[other] Indietro di { $count } mosse, all'ultima posizione vincibile.
}
rewound-unproved = { $count ->
    [one] Indietro di 1 mossa, all'ultima posizione che risulta vincibile.
   *[other] Indietro di { $count } mosse, all'ultima posizione che risulta vincibile.
}
outdated-board = Quel tocco **non è stato giocato**: la partita era già andata avanti. Eccola adesso.
no-moves-left = { $played ->
    [0] **Non ci sono più mosse** utili. **Abbandona** chiude questa partita.
   *[other] **Non ci sono più mosse** utili. Usa **Annulla**, chiedi un **Consiglio** per ritrovare la strada, oppure **Ricomincia**.
}
thread-name = FreeCell
thread-started = La tua partita è in { $thread }. Lì puoi scrivere le mosse come normali messaggi, per esempio `3a`.
thread-started-deaf = La tua partita è in { $thread }. Lì gioca con i pulsanti, con `/move`, o menzionandomi prima di una mossa.
thread-failed = Non ho potuto aprire un thread, quindi la partita è qui. Serve un canale testuale di un server in cui io possa creare thread pubblici e scriverci.

## The end of a game

won = 🎉 **{ $name }** ha vinto! { $game }
resigned = **{ $name }** ha abbandonato la partita. { $game }
resigned-unwinnable = **{ $name }** ha abbandonato. { $game } non ha soluzione, quindi non è una sconfitta.
put-away = **{ $name }** ha chiuso { $game } prima della prima mossa, quindi non conta. `/new` ne distribuisce un'altra.
left-exercise = **{ $name }** ha lasciato: { $game }.
reading-classic = Ho letto le mosse come nei cataloghi classici: in una colonna vuota va al massimo una carta in più delle celle libere.
reading-fc-solve = Ho letto le mosse come le scrive fc-solve, tralasciando quelle che avvengono da sole.
late-par = Il par di quella smazzata è di { $par } mosse.
game-is-back = **Continua** ti riporta a «{ $game }».
daily-played = Hai già usato il tentativo di oggi. Domani arriva una nuova smazzata.
daily-streak = { $days ->
    [one] Serie di 1 giorno
   *[other] Serie di { $days } giorni
}
daily-rank = { $players ->
    [one] Posizione { $rank }: in questo server nessun altro ha ancora finito
   *[other] Posizione { $rank } su { $players } in questo server, per ora
}
challenge-rank-so-far = { $players ->
    [one] Posizione { $rank }: nessun altro ha ancora un risultato
   *[other] Posizione { $rank } su { $players }, per ora
}
challenge-rank = Posizione { $rank } su { $players }
tournament-total = In totale: { $total }
outcome-won = { $count ->
    [one] vinta in 1 mossa
   *[other] vinta in { $count } mosse
}
outcome-lost = { $count ->
    [one] persa con 1 carta in base
   *[other] persa con { $count } carte in base
}
outcome-unwinnable = senza soluzione
record = Ecco la trascrizione della partita. `/import` la rilegge.

## Questions

ask-replace = { $count ->
    [one] La tua partita libera, ora a 1 mossa, conterà come persa, se la smazzata ha soluzione. Una sfida o la partita del giorno resta solo in sospeso. Vuoi iniziare quella nuova?
   *[other] La tua partita libera, ora a { $count } mosse, conterà come persa, se la smazzata ha soluzione. Una sfida o la partita del giorno resta solo in sospeso. Vuoi iniziare quella nuova?
}
also-ends-exercise = -# Chiude anche la tua lezione o il tuo allenamento.
ask-end-exercise = Così chiudi la lezione, l'allenamento o il problema senza punteggio che hai iniziato. Un problema conta come mancato. Vuoi iniziare?
ask-resign-exercise = Vuoi lasciare questa partita? Non conta per le statistiche.
ask-resign-puzzle = Vuoi lasciare questo problema? Conterà come mancato.
ask-resign = Vuoi abbandonare la partita? Conta come una sconfitta, a meno che la smazzata non abbia soluzione.
ask-resign-contest = Vuoi abbandonare? È il tuo unico tentativo per questa smazzata, e conterà come una sconfitta.
ask-hint = Con un consiglio la partita resta segnata «con aiuti», e in classifica viene dopo tutte le altre vittorie. Lo vuoi?
ask-hint-puzzle = Con un consiglio il problema conta come mancato, e il tuo punteggio scende di { $count }. Lo vuoi?
ask-erase = Vuoi cancellare tutto ciò che ti riguarda: partite, statistiche, classifiche, sfide e preferenze? Non si può tornare indietro.
ask-reset = Vuoi azzerare tutte le classifiche di questo server? Le `/stats` dei giocatori restano. Non si può tornare indietro.
ask-reset-player = Vuoi togliere { $player } dalle classifiche di questo server? Le sue `/stats` restano. Non si può tornare indietro.
cancelled = Va bene, non è cambiato nulla.

## Moves that cannot be played

illegal = Non puoi giocare la mossa `{ $typed }`: { $reason }.
not-played = Mosse non giocate: `{ $moves }`
read-as-places = L'ho letto come colonne e celle. Se intendevi le carte, annulla e scrivi `{ $card } su { $onto }`.
why-no-such-place = in questa partita non c'è la { $place }
why-from-foundation = una carta non torna mai dalla base
why-same-place = parte e arriva nello stesso posto
why-empty = la { $place } è vuota
why-stuck = { $card } non può andare da nessuna parte
why-covered = { $card } è sotto { $by }
why-already-home = { $card } è già in base
why-elsewhere = { $card } è nella { $place }
why-no-free-cell = nessuna cella è libera
why-no-empty-column = nessuna colonna è vuota
why-occupied = nella { $place } c'è già { $card }
why-not-next = { $card } non può ancora andare in base; prima serve { $wanted }
why-no-fit = per { $card } serve { $needs }; la { $place } finisce con { $onto }
why-kings-only = in una colonna vuota va solo un re, non { $card }
why-too-long = quella scala ha { $cards } carte; puoi muoverne { $capacity }
why-wrong-count = { $possible ->
    [one] lì può andare solo 1 carta, non { $asked }
   *[other] quella mossa sposta { $possible } carte, non { $asked }
}
needs-black = { $rank ->
    [J] un fante nero
    [Q] una donna nera
    [K] un re nero
   *[other] un { $rank } nero
}
needs-red = { $rank ->
    [J] un fante rosso
    [Q] una donna rossa
    [K] un re rosso
   *[other] un { $rank } rosso
}
needs-empty-column = una colonna vuota
unreadable = Non capisco «{ $word }», quindi non ho giocato nulla. Una mossa indica partenza e arrivo: `3a` è dalla colonna 3 alla cella a, `35` alla colonna 5; vanno bene anche `5 in base` e `JS su QH`. Le regole sono in `/help`.
no-moves-given = Non c'è nessuna mossa. Prova `3a`: dalla colonna 3 alla cella a.
too-much-text = Leggo al massimo { $limit } caratteri di mosse per volta, quindi non ho giocato nulla. Mandale in più parti.
too-many-moves = Una partita può avere al massimo { $limit } mosse. Usa `/undo` o `/restart` per fare spazio.
no-game = Non hai una partita in corso. Iniziane una con `/new`, o gioca quella di oggi con `/daily`.
game-over = Quella partita è finita. Iniziane una nuova con `/new`.
not-yours = Quella è la partita di un'altra persona. Guarda la tua con `/board`, o iniziane una con `/new`.
game-gone = Non ho più quella partita. Iniziane una tua con `/new`.
nothing-to-undo = Non c'è nessuna mossa da annullare.
nothing-to-redo = Non c'è nessuna mossa da ripetere.
typed-at-private-game = La tua partita è privata, e questo canale lo leggono tutti. Usa `/move`, i suoi pulsanti, o scrivimi in privato.
typed-for-private-game = Quella partita sarebbe privata, e tutti possono leggere questo canale. Iniziala con `/new` o `/puzzle`.
unheard = Hai menzionato il mio ruolo, e Discord non mi mostra quei messaggi. Usa `/move`, o scegli dall'elenco il bot invece del ruolo.
nothing-aside = Non hai nessuna partita messa da parte.
no-such-game = Non la trovo tra le tue partite. Scegline una dall'elenco che compare mentre scrivi.
no-finished-game = Non hai ancora finito una partita. Iniziane una con `/new`.

## Starting and importing

bad-deal = «{ $typed }» non è un numero di smazzata. Le smazzate vanno da 1 a 8.589.934.591.
bad-variant = Non esiste la variante «{ $typed }». Scegli tra { $names }.
bad-columns = Una partita ha da 4 a 10 colonne.
bad-cells = Una partita ha da 0 a 10 celle.
bad-fixed = { $variant } ha sempre { $columns } colonne e { $cells } celle.
deal-with-options = Un numero di smazzata fissa le carte, quindi non va con `difficulty` o con più `deals`. Togli una delle due opzioni.
no-winnable-deal = Ho cercato ma non ho trovato una smazzata vincibile con quelle regole: non ce ne sono quasi. Prova con più celle o colonne. La tua partita non è cambiata.
private-thread = Un thread lo leggono tutti, quindi scegli `private` oppure `thread`.
several-records = Contiene { $count } partite, e ne importo una per volta.
already-won = Tutte le carte di quel tavolo sono già in base.
file-too-large = Quel file supera il limite di 1 MB.
download-failed = Non ho potuto scaricare il file. Riprova, o usa `/import` senza file e incolla il testo.
record-no-game = Non ci vedo una partita. Una trascrizione inizia con una riga come `#617`; un tavolo ha una colonna per riga, come `7D TD TH KD`.
record-missing = In quel tavolo manca: { $cards }. Le carte già in base vanno in una riga come `Foundations: H-2 S-A`.
record-line = C'è un errore alla riga { $line }. { $fault }
record-unreadable = «{ $word }» non è una carta. Le carte si scrivono come `7D`, `TH` o `10♥`.
not-utf-8 = Il file ha dei caratteri che non riesco a leggere. Salvalo come UTF-8 e rimandalo.
record-doubled = { $card } è già alla riga { $first }.
record-columns = Questa partita ha solo { $count } colonne. Per averne di più, inizia con una riga come `columns=10`.
record-cells = Questa partita ha solo { $count } celle. Per averne di più, inizia con una riga come `cells=8` o `variant=eight-off`.
foreign-fc-solve = Quello è l'output esteso di fc-solve, che non leggo. Eseguilo con `-m -snx` e mandami ciò che stampa.
foreign-kpatience = Quello è un salvataggio di KPatience, che non leggo. Mandami il numero della smazzata, come `#617`, o il tavolo come testo.
foreign-json = Quello è JSON, che non leggo. Mandami il tavolo come testo, con una colonna per riga, come `7D TD TH KD`.
record-too-long = Quella partita supera il limite di 1 MB o di 20.000 righe.
doubt-cells = Quel tavolo mostra { $shown } celle, e il suo gioco di solito ne ha { $usual }. Fallo iniziare con la riga `cells={ $shown }` o `cells={ $usual }`.
doubt-empty-columns = Quel tavolo ha meno colonne del suo gioco. Dai a ogni colonna vuota una riga con i soli due punti, o `--` nella prima fila. Per una partita più piccola, inizia con una riga come `columns=6`.
doubt-layout = Quel tavolo si può leggere in più modi. Fai iniziare ogni colonna con i due punti o ogni fila con `Fila:`, e le celle con `Celle:`. Se è il mazzo in ordine di distribuzione, mettilo su una sola riga.
doubt-spacing = Quel tavolo sembra scritto per file, che potrebbero aver perso gli spazi. Scrivi `--` per ogni posto vuoto di una fila; se invece ogni riga è una colonna, falla iniziare con i due punti.
doubt-unreachable = Nessuna partita vera porta a quel tavolo. Controlla che le carte coperte vengano per prime. Se è giusto, fai iniziare ogni colonna con i due punti, o ogni fila con `Fila:`.
doubt-variant = Quel tavolo non nomina una variante, e corrisponde a { $other }. Fallo iniziare con la riga `variant={ $key }` o `variant=freecell`.

## The solver

hint-outlook = Da qui posso vincere in { $count } mosse.
hint-alt = Il tavolo, con una freccia per { $cards }.
move-from = { $words } (si trova in { $place })
aim-frees = { $count ->
    [one] Così si libera { $card }.
   *[other] Così si libera { $card } in { $count } mosse.
}
aim-home = { $count ->
    [one] Così cresce la base, ora che { $card } non serve più.
   *[other] Così { $card } va in base in { $count } mosse.
}
aim-empties = { $count ->
    [one] Così si svuota la { $place }.
   *[other] Così si svuota la { $place } in { $count } mosse.
}
aim-wins = { $count ->
    [one] Questa mossa vince.
   *[other] Così ogni carta va in base in { $count } mosse.
}
lost = Questa partita non si può più vincere. **Torna indietro** ti riporta all'ultima posizione vincibile.
lost-coach = Allenatore: questa partita non si può più vincere. **Torna indietro** ti riporta all'ultima posizione vincibile.
lost-with-no-way-back = Questa partita non si può più vincere, e non so dire se sia mai stata vincibile.
busy = Sto pensando a troppe partite insieme. Riprova tra un momento.
undecided = Ho cercato fin dove posso, ma non so dire se c'è una soluzione.
moved-on = La partita è andata avanti mentre pensavo. Chiedi un nuovo consiglio.
deal-unwinnable = Questa partita non aveva soluzione fin dall'inizio. Abbandonarla non è una sconfitta.
still-winnable = Non serve: la tua partita si può vincere così com'è.
review-title = **Analisi** · { $game }
review-flawless = Non ho trovato nessuna mossa da migliorare.
review-losing-move = **La mossa { $number } è costata la partita:** { $played }. Con { $better } si poteva ancora vincere.
review-was-winnable = { $count ->
    [one] Alla fine mancava 1 mossa alla vittoria.
   *[other] Alla fine la partita si poteva ancora vincere, in { $count } mosse.
}
review-undecided = La partita era vincibile fino alla mossa { $number }. Oltre non so dire.
review-explained = { $wasted ->
    [one] **Avanti** mostra dov'è finita la mossa sopra il par.
   *[other] Su { $wasted } mosse sopra il par, **Avanti** ne spiega { $explained }.
}
review-needless = { $count ->
    [one] 1 mossa ha portato in base una carta che ci sarebbe andata comunque.
   *[other] { $count } mosse hanno portato in base carte che ci sarebbero andate comunque.
}
review-costliest = Le mosse più costose, e quante mosse ha aggiunto ciascuna:
review-slip = - **Mossa { $number }** (+{ $cost }): { $played }. Meglio: { $better }.
page-of = { $page } di { $pages }
moment-lost = **La mossa { $number } è costata la partita.**
moment-cost = { $cost ->
    [one] **La mossa { $number }** è costata 1 mossa in più.
   *[other] **La mossa { $number }** è costata { $cost } mosse in più.
}
moment-played = 🟥 Giocata: { $played }
moment-better = 🟨 Meglio: { $better }
chart-title = Mosse alla vittoria
chart-you = tu
chart-player = partita
chart-axis = mosse giocate
chart-alt = Un grafico delle mosse che mancano alla vittoria dopo ogni mossa, rispetto al par.
replay = **Replay** · { $game } · { $names }
replay-of-par = la soluzione del risolutore
replay-alt = Un'animazione della partita, mossa per mossa.
nothing-to-replay = Nessuno ha giocato quella smazzata, quindi non c'è nulla da rivedere.

## Lessons

lesson-home = **In base.** Vinci portando ogni carta sulle basi (`f`), seme per seme dall'asso al re. Si muove solo l'ultima carta di una colonna. Le carte che non servono più seguono da sole.
lesson-building = **Costruire.** Una carta può stare su una di valore appena più alto e di colore opposto. È così che raggiungi le carte che stanno sotto.
lesson-cell = **Una cella.** Ognuna delle quattro celle tiene una carta qualsiasi finché non può ripartire. Usale con parsimonia: quando sono piene si muove ben poco.
lesson-run = **Una scala.** Le carte già in ordine si spostano insieme, in una sola mossa. Più celle e colonne sono libere, più lunga può essere la scala.
lesson-column = **Una colonna vuota.** Accoglie qualsiasi carta o scala, quindi vale più di una cella. Qui le celle sono piene, ed è la via d'uscita.
lesson-move = ➜ Gioca { $words }.
lessons-done = FreeCell è tutto qui. **Avanti** ti dà una partita facile, e se ti blocchi c'è **Consiglio**.

## Puzzles

win-in = Vinci in { $count }
puzzle-solved = ✅ **Risolto**
puzzle-missed = ❌ **Mancato**
puzzle-may-finish = Puoi comunque finirlo.
rating = Punteggio { $rating }
rating-change = Punteggio { $rating } ({ $by })
puzzle-shared-solved = 🧩 { $player } ha risolto questo problema. E tu?
puzzle-shared-missed = 🧩 Questo problema ha battuto { $player }. Sai fare di meglio?
puzzle-solvers = { $count ->
    [one] ✅ { $players } l'ha risolto
   *[other] ✅ In { $count } l'hanno risolto: { $players }
}
no-own-puzzle = Nelle tue ultime 20 partite non trovo un nuovo punto, verso la fine, in cui hai impiegato più mosse del necessario. Finiscine un'altra, o usa `/puzzle` da solo. Le partite del giorno e le sfide ancora aperte sono escluse.
puzzle-gone = Non ho più quel problema. `/puzzle` ne crea un altro.
daily-puzzle-tried = Hai già tentato il problema di oggi. Domani ne arriva uno nuovo, e intanto `/puzzle` ne ha altri.
already-shared = L'hai già condiviso.

## Challenges and the daily

invite-named = ⚔️ { $host } sfida { $opponents }!
invite-open = ⚔️ { $host } sfida tutti!
invite-dare = ⚔️ { $host } vi sfida a battere **{ $result }**
invite-rules-named = Stesse carte per tutti, su un tavolo privato, con un solo tentativo. Si chiude quando tutti hanno finito, oppure { $when }.
invite-rules-open = Può giocare chiunque: stesse carte per tutti, su un tavolo privato, con un solo tentativo. Si chiude { $when }.
card-playing = ▶️ In gioco: { $players }
card-one-finished = 🏁 { $players } ha finito
card-finished = 🏁 { $players } hanno finito
card-leader = 🎯 In testa: { $player } · { $result }
card-winner = 🏆 Chiusa. Ha vinto { $players }
card-tie = 🏆 Chiusa. Hanno vinto { $players }
card-unplayed = Chiusa. Non ha giocato nessuno.
card-untaken = Chiusa. Nessuno l'ha raccolta.
card-unwon = Chiusa. Le carte hanno battuto tutti.
challenge-from = Sfida di { $host }
standings-title = Classifica provvisoria
result-title = Risultato della sfida
tournament-title = Risultato del torneo
nobody-finished-yet = Nessuno ha ancora finito.
nobody-finished = Nessuno ha giocato.
nobody-else = Non ha giocato nessun altro.
still-playing = In gioco: { $players }
not-begun = Non ancora in gioco: { $players }
did-not-play = Assenti: { $players }
closes = Si chiude al più tardi { $when }.
result-for = -# Avviso per { $players }
challenge-unwinnable = Quella smazzata non ha soluzione, quindi non va bene per una sfida. Scegline un'altra, o togli `deal`.
challenge-undecided = Non so dire se quella smazzata ha soluzione. Scegline un'altra, o togli `deal`.
no-opponent = L'avversario dev'essere un'altra persona, non tu o un bot. Senza avversari può giocare chiunque.
too-many-challenges = Hai già { $limit } sfide aperte, che è il limite. Aspetta che se ne chiuda una.
not-invited = Questa sfida è riservata a chi è stato invitato. Lanciane una tua con `/challenge`.
attempt-used = Hai già usato il tuo tentativo. **Classifica** mostra come sta andando.
contest-closed = Questa sfida è chiusa. **Classifica** mostra il risultato.
contest-gone = Non ho più quella sfida.
already-posted = Quella sfida è già stata lanciata, ed è ancora aperta.
still-secret = Altri possono ancora giocare questa smazzata, quindi bisogna aspettare che si chiuda.
play-the-dare-first = C'è una sfida aperta a battere questa partita, e puoi ancora giocarla. Prima premi **Gioca** sul suo messaggio.
time-ran-out = Il tempo della tua sfida o partita del giorno è scaduto, quindi non ho giocato nulla. `/board` mostra la partita che avevi messo da parte, se ce n'è una.
challenge-in-own-dm = Nessun altro vede questa chat, quindi nessuno potrebbe raccogliere una sfida. Lanciala in un server, o in una chat con i tuoi amici.
challenge-unseen = Questo server mostra solo a te ciò che dicono le tue app, quindi nessuno vedrebbe una sfida. Chiedi a un admin di consentire le app esterne o di aggiungermi, oppure lanciala altrove.
too-much-help = Hai avuto aiuto in circa 500 partite in una settimana, e non riesco a ricordarne di più. Suggerimenti e analisi torneranno man mano che quelle invecchiano.
in-play-elsewhere = Stai giocando queste carte in una sfida o nella partita del giorno. Prima finisci quella.
daily-post =
    🃏 **La partita del giorno, { $date },** è pronta · { $level }
    Stesse carte per tutti, con un solo tentativo. Per il **Problema** basta un minuto.
day-over = Quel messaggio è per un giorno già finito ({ $date }). Oggi ci sono una nuova partita e un nuovo problema.
daily-post-over = 🃏 **La partita del giorno, { $date }** · { $level }
yesterday = Ieri:
yesterday-title = La partita di ieri
best-of-yesterday = 👑 La corona di ieri va a { $players }
best-of-week = 🏅 Il meglio della settimana scorsa: { $players }
daily-finished = { $count ->
    [one] 🏁 Oggi ha finito { $players }
   *[other] 🏁 Oggi hanno finito in { $count }: { $players }
}
daily-solved = { $count ->
    [one] 🧩 { $players } ha risolto il problema
   *[other] 🧩 In { $count } hanno risolto il problema: { $players }
}
week-leaders = 📈 In testa alla settimana: { $players }
daily-lost = persa
server-streak = { $days ->
    [0] Serie del server: 0 giorni. Basta una vittoria oggi per iniziarla.
    [one] 🔥 Serie del server: 1 giorno
   *[other] 🔥 Serie del server: { $days } giorni
}
against-par = par { $par } ({ $over })
no-best-game = Non ho nessuna vittoria di quella partita del giorno in questo server.
daily-forgotten = Tengo la classifica di una partita del giorno per { $days } giorni, e questa è più vecchia. `/leaderboard` con un `period` va più indietro.
share-win = 🃏 { $player } ha vinto la partita del giorno, { $date }
share-loss = 🃏 { $player } ha tentato la partita del giorno, { $date }

## Statistics

stats-title = 📊 **{ $name }**
stats-games = Giocate { $played } · Vinte { $won } ({ $rate }%) · Serie { $streak } (vittorie di fila) · Serie migliore { $best }
stats-wins = Mosse: record { $moves }, media { $mean_moves } · Tempo: record { $time }, media { $mean_time }
stats-assisted = Vinte con aiuti { $count }
stats-over-par = Sopra il par: { $moves } in media
stats-daily = { $days ->
    [one] **Partita del giorno:** 1 giorno di fila
   *[other] **Partita del giorno:** { $days } giorni di fila
}
stats-puzzles = **Problemi:** Punteggio { $rating } · { $tried ->
    [0] ancora nessuno tentato
   *[other] risolti { $solved } su { $tried }
}
stats-rivalry = **Scontri diretti** nelle sfide: { $ahead }–{ $behind } (prima le tue vittorie)
history-title = **Le tue partite finite**, dalla più recente
history-tip = -# Puoi usarle con `/review`, `/replay` ed `/export`.
leaders-daily = Partita del giorno
leaders-wins = Più vittorie
leaders-streak = Serie di vittorie più lunghe
leaders-challenges = Vincitori delle sfide
leaders-puzzles = Punteggi nei problemi
leaders-daily-empty = Non c'è ancora nessuno. Comincia tu, con `/daily`.
leaders-wins-empty = Non c'è ancora nessuno. Contano le vittorie senza aiuti su smazzate casuali: prova `/new`.
leaders-streak-empty = { leaders-wins-empty }
leaders-challenges-empty = Non c'è ancora nessuno. Lancia una sfida con `/challenge`.
leaders-puzzles-empty = Non c'è ancora nessuno. Comincia tu, con `/puzzle`.
needs-server = Funziona solo in un server che ha aggiunto il bot.

## Preferences, privacy and help

preferences =
    { "**" }Le tue preferenze**
    Lingua: { $language } · Tema: { $theme } · Tavolo: { $display } · Allenatore: { $coach }
coach-assists = L'allenatore ti avvisa quando una partita libera è persa. Le partite giocate con lui contano come «con aiuti».
personal-data = Questo è tutto ciò che conservo su di te. `/privacy delete` lo cancella.
gzipped = Il file è grande, quindi è compresso con gzip.
erased = Tutto ciò che ti riguarda è stato cancellato. Sparirà dai backup man mano che vengono sostituiti; i messaggi già su Discord restano lì.
help-picture = Un tavolo con i nomi dei posti: le celle in alto a sinistra, le basi in alto a destra, e sotto le colonne.
legend-cells = Celle
legend-foundations = Basi
legend-columns = Colonne
rule-goal = { "**" }{ $game }.** Porta ogni carta sulle quattro basi (`f`), per seme dall'asso al re.
rule-by-colour = - In una colonna si scende a colori alterni: un 7 rosso su un 8 nero.
rule-by-suit = - In una colonna si scende per seme: `7♥` su `8♥`.
rule-cells = - Una cella contiene una carta.
rule-any-card =
    - In una colonna vuota va qualsiasi carta.
    - Le carte in ordine si muovono come una scala; celle libere e colonne vuote ne permettono di più lunghe.
rule-kings-only =
    - In una colonna vuota va solo un re.
    - Le carte in ordine si muovono come una scala: una carta, più una per ogni cella libera.
rule-autoplay = - Le carte che non servono più vanno in base da sole.
help-moving =
    { "**" }Tocca** una colonna o una cella per giocare la sua mossa più probabile. I pulsanti verdi offrono poi le altre.
    { "**" }Oppure scrivi**, con `/move`, in privato, o dopo avermi menzionato:
    `3a` dalla colonna 3 alla cella a · `35` alla colonna 5 · `3f` in base · `38v2` esattamente 2 carte · `3a 35 a2` più mosse
    Vanno bene anche carte e parole: `JS su QH` · `5 in base` · `da 3 a 5`
help-in-pictures = Nella figura, l'oro segna l'ultima mossa e un pallino le prossime carte da portare in base.
help-in-text = La prima riga del tavolo ha le celle e le basi. Ogni altra riga è una colonna, di cui si muove l'ultima carta.
help-commands =
    { "**" }Gioca:** `/new` `/puzzle` `/undo` `/hint` `/review` `/import` `/preferences`
    { "**" }Con gli amici:** `/daily` `/challenge` `/leaderboard` `/stats`
    -# `/new` ha altre varianti. `/privacy` mostra o cancella i tuoi dati.

## Admins

blocked = Un amministratore ha disattivato FreeCell in questo canale. Gioca in un altro, o con me in privato.
needs-manager = Serve il permesso Gestire il server.
needs-bot = Questo server ha i miei comandi, ma non ne sono membro, quindi qui non posso scrivere. Non ho salvato nulla. Aggiungimi con questo link, poi riprova: <{ $link }>
bad-time = «{ $typed }» non è un orario. Scrivilo come `09:00` o `18:30`.
bad-zone = Non conosco il fuso orario «{ $typed }». Intendevi `{ $nearest }`? Scegline uno dall'elenco che compare mentre scrivi.
player-unranked = Ho tolto quella persona dalle classifiche.
leaderboards-reset = Le classifiche sono state azzerate.
settings-title = **Le impostazioni di questo server**
settings-saved = **Salvato.** Ora le impostazioni di questo server sono:
settings-channels =
    - Canali per le mosse scritte: { $typed }
    - Canali bloccati: { $blocked }
settings-threads = - Thread consentiti a prescindere dal loro canale: { $allowed }
settings-deaf = ⚠️ Non posso leggere i normali messaggi finché chi ospita il bot non attiva l'intent Message Content nel portale sviluppatori e lo riavvia. Intanto funzionano le menzioni.
settings-post = - Messaggio quotidiano: in { $channel } alle { $time }, il prossimo { $next }
settings-no-post = - Messaggio quotidiano: spento. `/admin daily` con un canale lo attiva.
post-failed-permission = ⚠️ Il messaggio quotidiano non può partire: mi manca un permesso in quel canale. Concedimi di vedere il canale, inviare messaggi e allegare file. Dall'ora stabilita riprovo ogni ora.
post-failed-deleted = ⚠️ L'ultimo messaggio quotidiano non è partito: il suo canale è stato eliminato. Scegline un altro con `/admin daily`.
post-failed-refused = ⚠️ L'ultimo messaggio quotidiano non è partito: Discord l'ha rifiutato. Il canale può essere bloccato, o può essere stato AutoMod.
post-in-blocked = ⚠️ Quel canale è bloccato, quindi lì **Gioca** non funzionerà.
settings-zone = - Fuso orario: `{ $zone }`
settings-defaults = - Lingua: { $language } · Tema: { $theme } · Variante: { $variant } · Partite private: { $private }

## Trouble

outdated = Non è più valido, quindi non è cambiato nulla. Usa di nuovo il comando, o `/board` per la tua partita.
slow-down = Sono più di { $limit } richieste al minuto, quindi l'ho saltata. Aspetta un momento e continua.
store-down = Al momento non raggiungo il mio archivio, quindi potrebbe non essere stato salvato. Controlla con `/board` tra un minuto.
stopping = Mi stanno riavviando e non ho fatto in tempo a finire. Tra un minuto controlla la partita con `/board`, o chiedi di nuovo.
fault = Qualcosa è andato storto da parte mia. Controlla la partita con `/board`. Se succede ancora, dai questo riferimento a chi ospita il bot: `{ $reference }`
no-files-here = Qui Discord non accetta file da me. Chiedimelo di nuovo in un messaggio diretto.
too-large-to-send = È più grande di quanto Discord mi lasci inviare. Chiedilo a chi ospita il bot.
answer-follows = Arriva…
answer-unconfirmed = Discord non ha confermato la mia risposta. Se non la vedi, usa `/board` o ripeti il comando.

## The terminal

terminal-welcome = Scrivi mosse come 3a, o comandi come /hint, /undo, /new e /help. /quit esce; la partita resta salvata.
terminal-help =
    Si muove l'ultima carta di ogni colonna.
    Una mossa indica partenza e arrivo:
    3a dalla colonna 3 alla cella a · 35 alla colonna 5 · 3f in base · 38v2 esattamente 2 carte · 3 la sua mossa più probabile
    Vanno bene anche carte e parole: JS su QH · 5 in base · da 3 a 5 · annulla 2
    Comandi:
    /new 617 variant:bakers cells:3 · /undo · /redo · /restart · /resign · /board · /hint
    /learn · /puzzle · /review · /replay · /export · /import FILE · /stats · /history · /preferences · /quit
terminal-choose = Scrivi una di queste:
terminal-unknown = Il terminale non ha questo comando. Ha:
terminal-usage = Scrivi quel comando così:
terminal-saved = Salvato come
terminal-player = Giocatore

## Values of options

choice-freecell = FreeCell
choice-bakers = Baker's Game
choice-eight-off = Eight Off
choice-seahaven = Seahaven Towers
choice-forecell = ForeCell
choice-easy = facile
choice-medium = media
choice-hard = difficile
choice-expert = per esperti
choice-classic = classico
choice-dark = scuro
choice-contrast = contrasto (per daltonici)
choice-picture = immagine
choice-text = testo
choice-moves = vince chi fa meno mosse
choice-time = vince chi fa prima
choice-strict = rigorosa: contano anche le mosse annullate
choice-allowed = consentito: comandi, pulsanti e menzioni
choice-typed = scritto: anche i normali messaggi sono mosse
choice-blocked = bloccato: qui non si gioca
choice-daily = del giorno
choice-wins = vittorie
choice-streak = serie: vittorie di fila
choice-challenges = sfide
choice-puzzles = problemi
choice-rated = uno nuovo, con punteggio
choice-mine = mio: dalle mie partite
choice-week = ultimi 7 giorni
choice-month = ultimi 30 giorni
choice-all = da sempre

## Commands, each in at most 100 characters

command-new = Inizia una partita a FreeCell
command-move = Gioca una o più mosse, come 3a 35 8f
command-board = Mostra la tua partita in corso
command-undo = Annulla delle mosse
command-redo = Ripeti le mosse che hai annullato
command-restart = Torna all'inizio di questa partita
command-resign = Abbandona la partita in corso
command-resume = Passa a una partita messa da parte, o a una sfida che ti aspetta
command-export = Scarica la trascrizione di una partita
command-import = Continua da una trascrizione, o dal tavolo di un'altra app
command-hint = Chiedi la prossima mossa di una linea vincente
command-learn = Impara FreeCell in cinque brevi lezioni
command-puzzle = Vinci una posizione in poche mosse
command-review = Analizza una partita finita rispetto al par
command-replay = Rivedi una partita finita come animazione
command-challenge = Sfida gli amici sulla stessa smazzata
command-daily = Gioca la smazzata di oggi, uguale per tutti
command-stats = Mostra le statistiche di un giocatore
command-history = Elenca le tue partite finite
command-leaderboard = Mostra i migliori giocatori di questo server
command-preferences = Scegli lingua, tema, aspetto del tavolo e allenatore
command-help = Impara le regole e come si muove
command-privacy = Vedi o cancella ciò che è conservato su di te
command-privacy-export = Scarica in JSON tutto ciò che è conservato su di te
command-privacy-delete = Cancella tutto ciò che è conservato su di te
command-admin = Configura FreeCell per questo server
command-admin-show = Mostra le impostazioni di questo server
command-admin-channel = Consenti o blocca le partite in un canale, o accetta lì le mosse scritte
command-admin-daily = Pubblica ogni giorno la partita del giorno; senza opzioni, smetti
command-admin-defaults = Imposta ciò che vale quando un giocatore non ha scelto
command-admin-reset = Azzera le classifiche di questo server, o togline un giocatore
option-deal = Un numero di smazzata, come 617; altrimenti una vincibile a caso
option-variant = Quale gioco della famiglia
option-cells = Quante celle; predefinito: 4
option-columns = Quante colonne; predefinito: 8
option-difficulty = Quante delle sue celle richiede la smazzata
option-private = Solo chi gioca vede il tavolo
option-thread = Gioca in un thread dedicato
option-moves = Partenza e arrivo: 3a è dalla colonna 3 alla cella a, 3f in base
option-count = Quante mosse; predefinito: 1
option-game = Quale delle tue partite
option-source = Da dove viene la posizione; di solito una nuova, al tuo livello
option-file = Un file di testo; senza, si apre un modulo
option-opponent = Chi sfidare; se non nomini nessuno può giocare chiunque
option-opponent2 = Un secondo avversario
option-opponent3 = Un terzo avversario
option-ranking = Cosa decide tra le vittorie; predefinito: il minor numero di mosse
option-deals = Con più di una diventa un torneo
option-hours = Per quante ore resta aperta; predefinito: 24
option-player = Quale giocatore
option-board = Quale classifica; predefinito: la partita di oggi
option-period = In quale periodo
option-language = La lingua in cui parlo
option-theme = I colori del tavolo
option-display = Il tavolo come immagine o come testo
option-coach = Fatti avvisare quando una partita è persa; conterà come «con aiuti»
option-channel = Quale canale
option-mode = Cosa è consentito lì
option-time = L'ora locale del messaggio; predefinito: 09:00
option-time_zone = Il fuso orario del server, come Europe/Rome
