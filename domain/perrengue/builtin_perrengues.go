package perrengue

import "github.com/carteado/carteado/domain"

// The two copies of an effect differ only in name.
var (
	builtInRedraw = domain.Says(
		"Swap your story card for a new one. If you have told your story, tell a new one.",
		"Troque sua carta de história por outra. Se já contou sua história, conte uma nova.",
		"Ruil je verhaalkaart voor een nieuwe. Heb je al verteld, vertel dan opnieuw.",
	)
	builtInMirage = domain.Says(
		"It was something else all along: a new item replaces the old one. The stories stay, and may be patched up.",
		"Era outra coisa o tempo todo: um novo item entra no lugar do antigo. "+
			"As histórias continuam valendo e podem ganhar um remendo.",
		"Het was al die tijd iets anders: een nieuw voorwerp vervangt het oude. "+
			"De verhalen blijven staan en mogen worden bijgeschaafd.",
	)
	builtInSecondItem = domain.Says(
		"Another item joins in. Every story must fit it in too, and the winner takes it as well.",
		"Mais um item entra na roda. Toda história precisa dar conta dele também, e quem vencer leva tudo.",
		"Er komt een voorwerp bij. Het moet in elk verhaal passen, en de winnaar krijgt het er ook bij.",
	)
	builtInFakeNews = domain.Says(
		"Pick another player. They drop their story, draw a new story card and tell what really happened.",
		"Escolha outra pessoa. Ela abandona a história, compra outra carta e conta o que aconteceu de verdade.",
		"Kies een andere speler. Die laat het verhaal vallen, trekt een nieuwe verhaalkaart en vertelt wat "+
			"er echt is gebeurd.",
	)
)

var builtInPerrengues = []struct {
	effect     string
	name, text domain.Phrase
}{
	{"twist", domain.Says("It's Alive!", "Criou Vida!", "Het leeft!"), domain.Says(
		"In every story, the item starts talking, and it has complaints.",
		"Em todas as histórias, o item começa a falar, e só sabe reclamar.",
		"In elk verhaal begint het voorwerp te praten, en het heeft klachten.",
	)},
	{"twist", domain.Says("Bucketing Down", "Lá Vem o Toró", "Pijpenstelen"), domain.Says(
		"In every story, a downpour floods the place up to the knees.",
		"Em todas as histórias, cai um temporal e a água chega no joelho.",
		"In elk verhaal zet een wolkbreuk de boel tot kniehoogte blank.",
	)},
	{"twist", domain.Says("Here Comes Grandma", "A Vovó Chegou", "Daar is oma"), domain.Says(
		"In every story, Grandma turns up at the worst moment and takes charge.",
		"Em todas as histórias, a vovó aparece na pior hora e assume o comando.",
		"In elk verhaal duikt oma op het slechtste moment op en neemt ze de leiding.",
	)},
	{"twist", domain.Says("Stuck With It", "Grudou!", "Muurvast"), domain.Says(
		"In every story, the item gets glued to the teller's hand.",
		"Em todas as histórias, o item gruda na mão de quem conta e não sai mais.",
		"In elk verhaal blijft het voorwerp aan de hand van de verteller plakken.",
	)},
	{"twist", domain.Says("Growth Spurt", "Exagerou no Fermento", "Groeispurt"), domain.Says(
		"In every story, the item grows to the size of a bus.",
		"Em todas as histórias, o item cresce até ficar do tamanho de um ônibus.",
		"In elk verhaal wordt het voorwerp zo groot als een bus.",
	)},
	{"twist", domain.Says("Monkey Business", "Pagando Mico", "Apenstreken"), domain.Says(
		"In every story, a gang of monkeys makes off with the item.",
		"Em todas as histórias, um bando de micos foge com o item.",
		"In elk verhaal gaat een bende apen er met het voorwerp vandoor.",
	)},
	{"twist", domain.Says("Up We Go", "Foi Tudo pelos Ares", "Van de vloer"), domain.Says(
		"In every story, gravity takes a five-minute break.",
		"Em todas as histórias, a gravidade tira cinco minutos de folga.",
		"In elk verhaal neemt de zwaartekracht vijf minuten pauze.",
	)},
	{"sing", domain.Says("Now a Musical", "Virou Musical", "Nu als musical"), domain.Says(
		"Every story this round must be sung or told in rhyme.",
		"Nesta rodada, toda história tem que ser cantada ou rimada.",
		"Deze ronde wordt elk verhaal gezongen of op rijm verteld.",
	)},
	{"mime", domain.Says("Lost My Voice", "Fiquei Sem Voz", "Stem kwijt"), domain.Says(
		"No words this round: act your story out, or write it in emoji only.",
		"Nada de palavras nesta rodada: faça mímica ou escreva só com emojis.",
		"Geen woorden deze ronde: beeld je verhaal uit of schrijf het met alleen emoji.",
	)},
	{"language", domain.Says("Tourist Season", "Excursão de Gringo", "Toeristenseizoen"), domain.Says(
		"Everyone tells their story in a different language, real or made up, but not the table's own.",
		"Cada pessoa conta sua história numa língua diferente, de verdade ou inventada. Só não vale a língua da mesa.",
		"Iedereen vertelt in een andere taal, echt of verzonnen, maar niet in de taal van de tafel.",
	)},
	{"secret_item", domain.Says("What's in the Box?", "O Que Tem na Caixa?", "Wat zit er in de doos?"), domain.Says(
		"The item stays hidden until every story is told. Good luck explaining yourselves afterwards.",
		"O item fica escondido até todo mundo contar sua história. Boa sorte para se explicar depois.",
		"Het voorwerp blijft geheim tot alle verhalen verteld zijn. Praat je er daarna maar uit.",
	)},
	{"redraw", domain.Says("On Second Thought", "Pensando Bem", "Bij nader inzien"), builtInRedraw},
	{"redraw", domain.Says("Scratch That", "Esquece o Que Eu Disse", "Laat maar zitten"), builtInRedraw},
	{"mirage", domain.Says("Wrong Glasses", "Eu Estava Sem Óculos", "Verkeerde bril"), builtInMirage},
	{"mirage", domain.Says("Not What I Ordered", "Entrega Errada", "Verkeerd bezorgd"), builtInMirage},
	{"second_item", domain.Says("Buy One, Get One Free", "Leve Dois, Pague Um", "Tweede gratis"), builtInSecondItem},
	{"second_item", domain.Says(
		"But Wait, There's More",
		"E Não É Só Isso",
		"En dat is nog niet alles",
	), builtInSecondItem},
	{"fake_news", domain.Says("Pants on Fire", "Conversa de Pescador", "Broodje aap"), builtInFakeNews},
	{"fake_news", domain.Says("I Was There, You Know", "Eu Estava Lá, Viu?", "Ik was erbij, hoor"), builtInFakeNews},
	{"meow", domain.Says("Paws on the Table", "O Gato Subiu na Mesa", "Kat op tafel"), domain.Says(
		"The Cat sweeps everything off the table. The round is void, and the Cat scores.",
		"O Gato derruba tudo da mesa. A rodada é anulada, e quem pontua é ele.",
		"De Kat veegt alles van tafel. De ronde telt niet en de Kat scoort.",
	)},
}
