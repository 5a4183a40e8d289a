"""What the characters are called."""

from spades_desktop.bots.characters import Character

NAMES = {
    Character.RABBIT: "Rabbit",
    Character.DUCK: "Duck",
    Character.PIG: "Pig",
    Character.BEAR: "Bear",
    Character.CAT: "Cat",
    Character.BULL: "Bull",
    Character.FOX: "Fox",
    Character.BADGER: "Badger",
    Character.TORTOISE: "Tortoise",
    Character.OWL: "Owl",
    Character.RAVEN: "Raven",
    Character.TIGER: "Tiger",
}
