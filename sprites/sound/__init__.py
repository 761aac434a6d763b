"""Sound effects and tunes, synthesized while the game runs.

`effects` and `tunes` write scores for the instruments of `voices`. `synth` makes each note, `mixdown` adds
the notes up, `cache` keeps the result on disk, and `speaker` does all that in slices and plays it.
"""
