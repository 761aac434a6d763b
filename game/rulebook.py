from game.protocols import Rulebook

BaseRulebook = Rulebook
