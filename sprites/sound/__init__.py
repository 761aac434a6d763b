"""Sound effects and tunes, synthesized while the game runs.

`effects` and `tunes` give scores for the instruments of `voices`, and each tune is written out in a module of
its own with the help of `band`. `synth` makes each note, `mixdown` adds the notes up, `cache` keeps the
result on disk, and `speaker` does all that in slices and plays it.
"""
