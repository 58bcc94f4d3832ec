package perrengue

import "github.com/carteado/carteado/domain"

// Each item is a noun phrase with its article, so that it fits into a sentence.
var builtInItems = []struct {
	emoji string
	text  domain.Phrase
}{
	{"🐔", says("a rubber chicken")},
	{"☂️", says("an inside-out umbrella")},
	{"🧦", says("a soggy sock")},
	{"🍉", says("a giant watermelon")},
	{"🪗", says("a wheezy accordion")},
	{"🛒", says("a shopping trolley with a wonky wheel")},
	{"🦩", says("an inflatable flamingo")},
	{"🎂", says("a five-tier wedding cake")},
	{"🪠", says("a golden plunger")},
	{"🦜", says("a parrot that cannot keep a secret")},
	{"🩴", says("a flip-flop mended with a nail")},
	{"🌵", says("a cactus in a woolly hat")},
	{"🦷", says("a set of false teeth")},
	{"🧳", says("a stranger's suitcase")},
	{"📣", says("a megaphone with no off switch")},
	{"🧀", says("a very smelly cheese")},
	{"🪜", says("a ladder with a missing rung")},
	{"🤖", says("a runaway robot vacuum")},
	{"🦖", says("a dinosaur costume")},
	{"🫘", says("an ice cream tub full of beans")},
	{"⏰", says("an alarm clock that moos")},
	{"🛶", says("a leaky canoe")},
	{"🐐", says("a hungry goat")},
	{"🪩", says("a disco ball")},
	{"🧻", says("a never-ending toilet roll")},
	{"🗺️", says("a treasure map covered in ketchup")},
	{"🥖", says("a rock-hard baguette")},
	{"🚲", says("a tandem with no brakes")},
	{"🏆", says("a trophy for last place")},
	{"🛋️", says("a sofa that fits through no door")},
	{"✨", says("a bucket of glitter")},
	{"🥸", says("a stick-on moustache")},
	{"🐌", says("a racing snail")},
	{"🎈", says("a bunch of ninety balloons")},
	{"🪄", says("a second-hand magic wand")},
	{"🧶", says("a jumper with three sleeves")},
	{"🛼", says("a single roller skate")},
	{"🖼️", says("a life-size portrait of Grandpa")},
	{"🍮", says("a dangerously wobbly pudding")},
	{"🧙", says("a suspicious garden gnome")},
}
