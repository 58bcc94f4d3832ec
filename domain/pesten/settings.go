package pesten

import "github.com/carteado/carteado/domain"

const (
	usualHandSize = 7
	maxDraw       = 50 // for any one rule that makes a player draw
	maxPoints     = 1000
	maxRounds     = 100
)

// setting is one key of the rules that holds a single value. The checks, the settings screen and the
// sentences about a match's house rules all come from these lists.
type setting struct {
	key         string
	value       func(*rules) any // an int, a bool or a string
	label, help domain.Phrase

	min, max int
	sentence domain.Phrase // of an int, with its %d
	// choices are a string's values. For a bool or an int, they hold the sentences of particular values.
	choices []choice
}

type choice struct {
	value    string
	label    domain.Phrase
	sentence domain.Phrase
}

func when(value string, sentence domain.Phrase) choice {
	return choice{value: value, sentence: sentence}
}

var settings = []setting{
	{
		key:   "deck",
		value: func(r *rules) any { return r.Deck },
		label: says("Deck", "Baralho", "Kaartspel"),
		help: says(
			"Which cards a pack holds.",
			"Quais cartas cada baralho tem.",
			"Welke kaarten er in een pak zitten.",
		),
		choices: []choice{
			{"52", says("52 cards", "52 cartas", "52 kaarten"),
				says(
					"A pack has 52 cards, from two to ace.",
					"O baralho tem 52 cartas, do dois ao ás.",
					"Een pak heeft 52 kaarten, van twee tot aas.",
				)},
			{"36", says("36 cards", "36 cartas", "36 kaarten"),
				says(
					"A pack has 36 cards, from six to ace.",
					"O baralho tem 36 cartas, do seis ao ás.",
					"Een pak heeft 36 kaarten, van zes tot aas.",
				)},
			{"32", says("32 cards", "32 cartas", "32 kaarten"),
				says(
					"A pack has 32 cards, from seven to ace.",
					"O baralho tem 32 cartas, do sete ao ás.",
					"Een pak heeft 32 kaarten, van zeven tot aas.",
				)},
			{"colours", says("Colours", "Cores", "Kleuren"),
				says(
					"A pack has 108 cards in four colours.",
					"O baralho tem 108 cartas em quatro cores.",
					"Een pak heeft 108 kaarten in vier kleuren.",
				)},
		},
	},
	{
		key: "packs", value: func(r *rules) any { return r.Packs }, min: 1, max: 8,
		label: says("Packs", "Baralhos", "Pakken"),
		help: says("How many packs are shuffled together. Left alone, it follows the number of seats.",
			"Quantos baralhos são misturados. Se não for definido, acompanha o número de lugares.",
			"Hoeveel pakken er door elkaar gaan. Zonder keuze volgt het het aantal plaatsen."),
		sentence: says("The game uses %d packs.", "O jogo usa %d baralhos.", "Er wordt met %d pakken gespeeld."),
		choices: []choice{
			when("1", says("The game uses one pack.", "O jogo usa um baralho.", "Er wordt met één pak gespeeld.")),
		},
	},
	{
		key: "jokers", value: func(r *rules) any { return r.Jokers }, min: 0, max: 8,
		label: says("Jokers", "Coringas", "Jokers"),
		help: says(
			"How many jokers each pack has. The colours deck has none.",
			"Quantos coringas cada baralho tem. O de cores usa só os seus.",
			"Hoeveel jokers elk pak heeft. Het kleurenspel heeft er geen.",
		),
		sentence: says("Each pack has %d jokers.", "Cada baralho tem %d coringas.", "Elk pak heeft %d jokers."),
		choices: []choice{
			when("0", says("There are no jokers.", "Não se acrescentam coringas.", "Er zijn geen jokers.")),
			when("1", says("Each pack has one joker.", "Cada baralho tem um coringa.", "Elk pak heeft één joker.")),
		},
	},
	{
		key:   "hand_size",
		value: func(r *rules) any { return r.HandSize },
		min:   1,
		max:   100,
		label: says("Starting hand", "Mão inicial", "Beginhand"),
		help: says(
			"How many cards each player is dealt.",
			"Quantas cartas cada pessoa recebe.",
			"Hoeveel kaarten iedereen krijgt.",
		),
		sentence: says(
			"Everyone starts with %d cards.",
			"Todos começam com %d cartas.",
			"Iedereen begint met %d kaarten.",
		),
		choices: []choice{
			when("1", says(
				"Everyone starts with one card.",
				"Todos começam com uma carta.",
				"Iedereen begint met één kaart.",
			)),
		},
	},
	{
		key:   "stacking",
		value: func(r *rules) any { return r.Stacking },
		label: says("Stacking", "Acumular", "Stapelen"),
		help: says("Which cards pass a penalty on, and add to it.", "Quais cartas repassam uma punição e a aumentam.",
			"Met welke kaarten je een straf doorgeeft en verhoogt."),
		choices: []choice{
			{stackSame, says(
				"Same rank",
				"Mesmo valor",
				"Zelfde waarde",
			), says(
				"A draw card can be answered with one of the same rank.",
				"Uma carta de compra pode ser rebatida com outra do mesmo valor.",
				"Op een pakkaart mag je antwoorden met een van dezelfde waarde.",
			)},
			{stackNone, says("Never", "Nunca", "Nooit"), says("A draw card cannot be answered.",
				"Uma carta de compra não pode ser rebatida.", "Op een pakkaart mag je niet antwoorden.")},
			{stackUpward, says(
				"Equal or heavier",
				"Igual ou maior",
				"Gelijk of zwaarder",
			), says(
				"A draw card can be answered with an equal or heavier one.",
				"Uma carta de compra pode ser rebatida com outra igual ou maior.",
				"Op een pakkaart mag je antwoorden met een even zware of zwaardere.",
			)},
			{stackAny, says(
				"Any draw card",
				"Qualquer carta de compra",
				"Elke pakkaart",
			), says("Any draw card answers any other.",
				"Qualquer carta de compra rebate outra.", "Elke pakkaart mag op elke andere.")},
		},
	},
	{
		key:   "after_penalty",
		value: func(r *rules) any { return r.AfterPenalty },
		label: says("After a penalty", "Depois da punição", "Na een straf"),
		help: says(
			"Whether paying a penalty ends the turn.",
			"Se pagar uma punição encerra a vez.",
			"Of je beurt voorbij is na een straf.",
		),
		choices: []choice{
			{payerLosesTurn, says("Lose the turn", "Perde a vez", "Beurt voorbij"),
				says(
					"Whoever pays a penalty loses the turn.",
					"Quem paga uma punição perde a vez.",
					"Wie strafkaarten pakt, is de beurt kwijt.",
				)},
			{payerPlaysOn, says("Play on", "Ainda joga", "Doorspelen"),
				says(
					"Whoever pays a penalty still plays.",
					"Quem paga uma punição ainda joga.",
					"Wie strafkaarten pakt, mag daarna nog spelen.",
				)},
		},
	},
	{
		key:   "draw_limit",
		value: func(r *rules) any { return r.DrawLimit },
		min:   0,
		max:   maxDraw,
		label: says("Draws per turn", "Compras por vez", "Pakken per beurt"),
		help: says(
			"How many cards a player draws before they may pass. 0 means no limit.",
			"Quantas cartas se compram antes de poder passar. 0 é sem limite.",
			"Hoeveel kaarten je pakt voordat je mag passen. 0 is onbeperkt.",
		),
		sentence: says(
			"You draw up to %d cards a turn.",
			"Você compra até %d cartas por vez.",
			"Je pakt hoogstens %d kaarten per beurt.",
		),
		choices: []choice{
			when("0", says(
				"You keep drawing until you play.",
				"Você compra até jogar.",
				"Je blijft pakken tot je speelt.",
			)),
			when("1", says(
				"You draw one card a turn.",
				"Você compra uma carta por vez.",
				"Je pakt één kaart per beurt.",
			)),
		},
	},
	{
		key:   "voluntary_draw",
		value: func(r *rules) any { return r.VoluntaryDraw },
		label: says("Draw by choice", "Comprar por opção", "Vrijwillig pakken"),
		help: says(
			"Whether a player who can play may draw instead.",
			"Se quem pode jogar pode preferir comprar.",
			"Of je mag pakken terwijl je kunt spelen.",
		),
		choices: []choice{
			when("true", says(
				"You may draw even if you can play.",
				"Você pode comprar mesmo podendo jogar.",
				"Je mag pakken, ook als je kunt spelen.",
			)),
			when("false", says(
				"You must play if you can.",
				"Quem pode jogar tem de jogar.",
				"Wie kan spelen, moet spelen.",
			)),
		},
	},
	{
		key:   "after_draw",
		value: func(r *rules) any { return r.AfterDraw },
		label: says("After a draw", "Depois de comprar", "Na het pakken"),
		help: says(
			"What may be played after drawing.",
			"O que se pode jogar depois de comprar.",
			"Wat je mag spelen nadat je hebt gepakt.",
		),
		choices: []choice{
			{thenDrawnCard, says(
				"The drawn card",
				"A carta comprada",
				"De gepakte kaart",
			), says(
				"After a draw you may play only the drawn card.",
				"Depois de comprar, só vale jogar a carta comprada.",
				"Na het pakken mag je alleen de gepakte kaart spelen.",
			)},
			{thenAnyCard, says(
				"Any card",
				"Qualquer carta",
				"Elke kaart",
			), says(
				"After a draw you may play any card that fits.",
				"Depois de comprar, vale jogar qualquer carta que sirva.",
				"Na het pakken mag je elke kaart spelen die past.",
			)},
			{thenEndTurn, says("Nothing", "Nada", "Niets"),
				says("A draw ends your turn.", "Quem compra passa a vez.", "Na het pakken is je beurt voorbij.")},
		},
	},
	{
		key:   "start_card",
		value: func(r *rules) any { return r.StartCard },
		label: says("Special starting card", "Carta inicial especial", "Pestkaart als beginkaart"),
		help: says(
			"What happens when a special card starts the pile.",
			"O que acontece quando uma carta especial abre a pilha.",
			"Wat er gebeurt als de aflegstapel met een pestkaart begint.",
		),
		choices: []choice{
			{startApply, says(
				"It acts",
				"Vale",
				"Telt",
			), says(
				"A special starting card acts as if the dealer had played it.",
				"Uma carta inicial especial vale como se quem deu as cartas a tivesse jogado.",
				"Een pestkaart als beginkaart telt alsof de deler hem speelde.",
			)},
			{startIgnore, says("No effect", "Sem efeito", "Telt niet"), says("A special starting card has no effect.",
				"Uma carta inicial especial não tem efeito.", "Een pestkaart als beginkaart doet niets.")},
			{startRedraw, says(
				"Turn another",
				"Vira outra",
				"Nieuwe kaart",
			), says(
				"A special starting card goes under the stock, and another is turned up.",
				"Uma carta inicial especial vai para baixo do monte, e vira-se outra.",
				"Een pestkaart als beginkaart gaat onder de stapel, en er komt een nieuwe.",
			)},
		},
	},
	{
		key:   "wild_on_wild",
		value: func(r *rules) any { return r.WildOnWild },
		label: says("Wild on wild", "Coringa sobre coringa", "Wild op wild"),
		help: says(
			"Whether a wild card may go on another.",
			"Se uma carta coringa pode ir sobre outra.",
			"Of een wilde kaart op een andere mag.",
		),
		choices: []choice{
			when("true", says(
				"A wild card may go on another.",
				"Uma carta coringa pode ir sobre outra.",
				"Een wilde kaart mag op een andere.",
			)),
			when("false", says(
				"A wild card may not go on another.",
				"Uma carta coringa não pode ir sobre outra.",
				"Een wilde kaart mag niet op een andere.",
			)),
		},
	},
	{
		key:   "finish_on_special",
		value: func(r *rules) any { return r.FinishOnSpecial },
		label: says("Go out on a special card", "Bater com carta especial", "Uit met een pestkaart"),
		help: says(
			"Whether the last card may be a special one.",
			"Se a última carta pode ser especial.",
			"Of je laatste kaart een pestkaart mag zijn.",
		),
		choices: []choice{
			when("true", says(
				"You may go out on a special card.",
				"Vale bater com carta especial.",
				"Je mag uit met een pestkaart.",
			)),
			when("false", says(
				"You may not go out on a special card.",
				"Não vale bater com carta especial.",
				"Je mag niet uit met een pestkaart.",
			)),
		},
	},
	{
		key:   "final_penalty",
		value: func(r *rules) any { return r.FinalPenalty },
		label: says("Final draw card counts", "Última carta faz comprar", "Laatste pakkaart telt"),
		help: says(
			"Whether the next player still draws when someone goes out on a draw card.",
			"Se o próximo ainda compra quando alguém bate com uma carta de compra.",
			"Of de volgende nog pakt als iemand uitgaat met een pakkaart.",
		),
		choices: []choice{
			when("true", says(
				"A final draw card still makes the next player draw.",
				"Bater com carta de compra ainda faz o próximo comprar.",
				"Na een laatste pakkaart moet de volgende nog pakken.",
			)),
			when("false", says(
				"A final draw card has no effect.",
				"Bater com carta de compra não faz ninguém comprar.",
				"Een laatste pakkaart doet niets.",
			)),
		},
	},
	{
		key:   "reverse_skips",
		value: func(r *rules) any { return r.ReverseSkips },
		label: says("Reverse skips with two", "Inverter pula a dois", "Draaien slaat over met twee"),
		help: says(
			"Whether reversing skips the other player when only two are playing.",
			"Se inverter o sentido pula o outro quando só dois jogam.",
			"Of draaien de ander overslaat als je met zijn tweeën speelt.",
		),
		choices: []choice{
			when("true", says(
				"With two players, a reverse skips the other.",
				"Com dois jogadores, inverter pula o outro.",
				"Met twee spelers slaat draaien de ander over.",
			)),
			when("false", says(
				"With two players, a reverse skips nobody.",
				"Com dois jogadores, inverter não pula ninguém.",
				"Met twee spelers slaat draaien niemand over.",
			)),
		},
	},
	{
		key:   "call",
		value: func(r *rules) any { return r.Call },
		label: says("Last-card call", "Aviso de última carta", "Laatste kaart roepen"),
		help: says(
			"When a player must call “last card”.",
			"Quando é preciso avisar “última carta”.",
			"Wanneer je ‘laatste kaart’ moet roepen.",
		),
		choices: []choice{
			{callBeforeLast, says(
				"Before the last card",
				"Antes da última carta",
				"Voor de laatste kaart",
			), says(
				"You must call before playing your last card.",
				"É preciso avisar antes de jogar a última carta.",
				"Je moet roepen voordat je je laatste kaart speelt.",
			)},
			{callWithSecondLast, says(
				"With the second-last card",
				"Com a penúltima carta",
				"Bij de voorlaatste kaart",
			), says(
				"You must call as you play your second-last card.",
				"É preciso avisar ao jogar a penúltima carta.",
				"Je moet roepen terwijl je je voorlaatste kaart speelt.",
			)},
			{callNone, says("Never", "Nunca", "Nooit"),
				says(
					"There is no last-card call.",
					"Não há aviso de última carta.",
					"Je hoeft geen ‘laatste kaart’ te roepen.",
				)},
		},
	},
	{
		key:   "missed_call_penalty",
		value: func(r *rules) any { return r.MissedCallPenalty },
		min:   0,
		max:   maxDraw,
		label: says("Missed call", "Esquecer o aviso", "Vergeten te roepen"),
		help: says(
			"How many cards a forgotten call costs.",
			"Quantas cartas custa esquecer o aviso.",
			"Hoeveel kaarten het kost als je vergeet te roepen.",
		),
		sentence: says(
			"A forgotten call costs %d cards.",
			"Esquecer o aviso custa %d cartas.",
			"Vergeten te roepen kost %d kaarten.",
		),
		choices: []choice{
			when("1", says(
				"A forgotten call costs one card.",
				"Esquecer o aviso custa uma carta.",
				"Vergeten te roepen kost één kaart.",
			)),
		},
	},
	{
		key:   "false_call_penalty",
		value: func(r *rules) any { return r.FalseCallPenalty },
		min:   0,
		max:   maxDraw,
		label: says("False call", "Aviso falso", "Te vroeg roepen"),
		help: says(
			"How many cards it costs to call with more than one card.",
			"Quantas cartas custa avisar com mais de uma carta na mão.",
			"Hoeveel kaarten het kost als je roept met meer dan één kaart.",
		),
		sentence: says(
			"A false call costs %d cards.",
			"Um aviso falso custa %d cartas.",
			"Te vroeg roepen kost %d kaarten.",
		),
		choices: []choice{
			when("1", says(
				"A false call costs one card.",
				"Um aviso falso custa uma carta.",
				"Te vroeg roepen kost één kaart.",
			)),
		},
	},
	{
		key:   "empty_stock",
		value: func(r *rules) any { return r.EmptyStock },
		label: says("Empty stock", "Monte vazio", "Lege stapel"),
		help: says(
			"What happens when the stock runs out.",
			"O que acontece quando o monte acaba.",
			"Wat er gebeurt als de stapel op is.",
		),
		choices: []choice{
			{emptyReshuffle, says(
				"Reshuffle",
				"Embaralhar de novo",
				"Opnieuw schudden",
			), says(
				"When the stock runs out, the discards are shuffled into a new one.",
				"Quando o monte acaba, o descarte é embaralhado e vira um novo monte.",
				"Als de stapel op is, worden de gespeelde kaarten opnieuw geschud.",
			)},
			{emptyPass, says("Pass", "Passar", "Passen"), says("When the stock runs out, whoever cannot play passes.",
				"Quando o monte acaba, quem não pode jogar passa.", "Als de stapel op is, past wie niet kan spelen.")},
		},
	},
}

// settings returns those of scoringSettings that matter: without a score, only the first.
func (s scoring) settings() []setting {
	if !s.kept() {
		return scoringSettings[:1]
	}
	return scoringSettings
}

var scoringSettings = []setting{
	{
		key:   "to",
		value: func(r *rules) any { return r.Scoring.To },
		label: says("Who scores", "Quem pontua", "Wie scoort"),
		help: says(
			"Who gets the points for the cards left at the end of a round.",
			"Quem leva os pontos das cartas que sobram no fim da rodada.",
			"Wie de punten krijgt voor de kaarten die na een ronde over zijn.",
		),
		choices: []choice{
			{scoreNone, says("Nobody", "Ninguém", "Niemand"),
				says(
					"The match is one round, with no score.",
					"A partida tem uma rodada só, sem placar.",
					"Het potje duurt één ronde, zonder punten.",
				)},
			{scoreWinner, says(
				"The winner",
				"Quem vence",
				"De winnaar",
			), says("A round's winner collects the others' card values, and reaching the target wins the match.",
				"Quem vence a rodada leva os pontos das cartas dos outros, e quem alcança a meta vence a partida.",
				"Wie de ronde wint krijgt de kaartpunten van de rest, en wie het doel haalt wint het potje.")},
			{scoreHolders, says(
				"The holders",
				"Quem fica com cartas",
				"Wie kaarten overhoudt",
			), says("The cards left in your hand count against you, and past the target you are out.",
				"As cartas que sobram na mão contam contra você, e quem passa da meta sai.",
				"De kaarten die je overhoudt zijn strafpunten, en boven het doel lig je eruit.")},
		},
	},
	{
		key: "target", value: func(r *rules) any { return r.Scoring.Target }, min: 1, max: 100_000,
		label: says("Target", "Meta", "Doel"),
		help: says(
			"The score that wins the match, or past which a holder is out.",
			"A pontuação que vence a partida, ou acima da qual se sai dela.",
			"De score waarmee je wint, of waarboven je eruit ligt.",
		),
		sentence: says("The target score is %d.", "A meta de pontos é %d.", "De doelscore is %d."),
	},
	{
		key:   "reset_on_target",
		value: func(r *rules) any { return r.Scoring.ResetOnTarget },
		label: says("Exact target resets", "Meta exata zera", "Precies het doel wist"),
		help: says(
			"Whether a holder who lands exactly on the target goes back to zero.",
			"Se quem soma exatamente a meta em pontos contra volta a zero.",
			"Of je strafpunten naar nul gaan als je precies op het doel komt.",
		),
		choices: []choice{
			when("true", says(
				"Landing exactly on the target wipes the points against you.",
				"Somar exatamente a meta zera os pontos contra você.",
				"Wie precies op het doel komt, is zijn strafpunten kwijt.",
			)),
			when("false", says(
				"Landing exactly on the target changes nothing.",
				"Somar exatamente a meta não muda nada.",
				"Precies op het doel komen verandert niets.",
			)),
		},
	},
	{
		key: "max_rounds", value: func(r *rules) any { return r.Scoring.MaxRounds }, min: 1, max: maxRounds,
		label: says("Most rounds", "Máximo de rodadas", "Meeste rondes"),
		help: says("After this many rounds the best score wins.", "Depois de tantas rodadas, vence a melhor pontuação.",
			"Na zoveel rondes wint de beste score."),
		sentence: says(
			"The match lasts %d rounds at most.",
			"A partida dura no máximo %d rodadas.",
			"Het potje duurt hoogstens %d rondes.",
		),
		choices: []choice{
			when("1", says("The match lasts one round.", "A partida dura uma rodada.", "Het potje duurt één ronde.")),
		},
	},
}
