package perrengue

import "github.com/carteado/carteado/domain"

// The two copies of an effect differ only in name.
var (
	builtInRedraw = says("Swap your story card for a new one. If you have told your story, tell a new one.")
	builtInMirage = says(
		"It was something else all along: a new item replaces the old one. The stories stay, and may be " +
			"patched up.")
	builtInSecondItem = says(
		"Another item joins in. Every story must fit it in too, and the winner takes it as well.")
	builtInFakeNews = says(
		"Pick another player. They drop their story, draw a new story card and tell what really happened.")
)

var (
	builtInMeow        = says("The Cat sweeps everything off the table. The round is void, and the Cat scores.")
	builtInEndlessMeow = says("The Cat sweeps everything off the table. The round is void.")
)

var builtInPerrengues = []struct {
	effect     string
	name, text domain.Phrase
}{
	{"twist", says("It's Alive!"), says("In every story, the item starts talking, and it has complaints.")},
	{"twist", says("Bucketing Down"), says("In every story, a downpour floods the place up to the knees.")},
	{"twist", says("Here Comes Grandma"), says(
		"In every story, Grandma turns up at the worst moment and takes charge.")},
	{"twist", says("Stuck With It"), says("In every story, the item gets glued to the teller's hand.")},
	{"twist", says("Growth Spurt"), says("In every story, the item grows to the size of a bus.")},
	{"twist", says("Monkey Business"), says("In every story, a gang of monkeys makes off with the item.")},
	{"twist", says("Up We Go"), says("In every story, gravity takes a five-minute break.")},
	{"sing", says("Now a Musical"), says("Every story this round must be sung or told in rhyme.")},
	{"mime", says("Lost My Voice"), says("No words this round: act your story out, or write it in emoji only.")},
	{"language", says("Tourist Season"), says(
		"Everyone tells their story in a different language, real or made up, but not the table's own.")},
	{"secret_item", says("What's in the Box?"), says(
		"The item stays hidden until every story is told. Good luck explaining yourselves afterwards.")},
	{"redraw", says("On Second Thought"), builtInRedraw},
	{"redraw", says("Scratch That"), builtInRedraw},
	{"mirage", says("Wrong Glasses"), builtInMirage},
	{"mirage", says("Not What I Ordered"), builtInMirage},
	{"second_item", says("Buy One, Get One Free"), builtInSecondItem},
	{"second_item", says("But Wait, There's More"), builtInSecondItem},
	{"fake_news", says("Pants on Fire"), builtInFakeNews},
	{"fake_news", says("I Was There, You Know"), builtInFakeNews},
	{"meow", says("Paws on the Table"), builtInMeow},
}
