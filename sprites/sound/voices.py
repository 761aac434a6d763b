"""The instruments."""

from sprites.sound.synth import Layer, Noise, Tone, Voice

# The overtones of a struck bar are not harmonics, and die much sooner than its note.
MALLET: Voice = (
    Layer(Tone(), 0.7, decay=0.13),
    Layer(Tone(3.93), 0.22, decay=0.03),
    Layer(Noise(1800), 0.25, decay=0.004),
)
GONG: Voice = (
    Layer(Tone(harmonics=(1, 0.3)), 0.7, decay=0.36, attack=0.008),
    Layer(Tone(2.76), 0.14, decay=0.1),
)
BELL: Voice = (Layer(Tone(), 0.7, decay=0.16), Layer(Tone(2), 0.2, decay=0.08), Layer(Tone(3), 0.1, 0.03))
BLIP: Voice = (Layer(Tone(harmonics=(1, 0.2, 0.1)), 0.8, decay=0.025),)
BUZZ: Voice = (Layer(Tone(harmonics=(1, 0.5, 0.6, 0.2, 0.3)), 0.5, decay=0.3, held=True),)
# Small speakers cannot play a low note, so its harmonics have to suggest it.
BASS: Voice = (
    Layer(Tone(harmonics=(0.6, 0.6, 0.55, 0.55, 0.45, 0.35, 0.22, 0.12)), 0.5, 0.35, attack=0.006, held=True),
)
FLUTE: Voice = (
    Layer(Tone(harmonics=(1, 0.22, 0.1), vibrato=0.006), 0.75, decay=1.6, attack=0.05, held=True),
)
BRASS: Voice = (
    Layer(
        Tone(harmonics=(1, 0.7, 0.5, 0.36, 0.22, 0.12, 0.06), bend=-0.05, vibrato=0.004),
        0.45,
        decay=0.9,
        attack=0.025,
        held=True,
    ),
)
ORGAN: Voice = (Layer(Tone(harmonics=(1, 0.5, 0.25, 0.2)), 0.55, decay=0.2, attack=0.008, held=True),)

KICK: Voice = (
    Layer(Tone(0.23, harmonics=(1, 0.4, 0.25), bend=1.6, bend_time=0.025), 0.6, decay=0.07),
    Layer(Tone(1.6, bend=0.7, bend_time=0.012), 0.35, decay=0.022),  # The beater, for a small speaker.
)
TOM: Voice = (Layer(Tone(0.5, bend=0.6), 0.8, decay=0.08), Layer(Noise(900), 0.4, decay=0.012))
CLAP: Voice = (Layer(Noise(1400, 0.7), 0.9, decay=0.035, attack=0.006),)
SHAKER: Voice = (Layer(Noise(6500, 0.4), 0.8, decay=0.018, attack=0.01),)
CRASH: Voice = (Layer(Noise(5500, 0.6), 0.8, decay=0.25),)
# The small cymbals that keep time in Khmer music: "chhing" rings, and "chhap" is damped.
CHHING: Voice = (Layer(Tone(12), 0.6, decay=0.16), Layer(Tone(19.1), 0.3, decay=0.08))
CHHAP: Voice = (Layer(Tone(12), 0.5, decay=0.012), Layer(Noise(5000, 0.5), 0.5, decay=0.008))

PAPER: Voice = (Layer(Noise(2600, 0.8, sweep=4), 0.9, decay=0.018, attack=0.02),)
WHOOSH: Voice = (Layer(Noise(700, 0.7, sweep=4), 0.9, decay=0.05, attack=0.11),)
RAKE: Voice = (Layer(Noise(3000, 0.6, sweep=-3.5), 0.9, decay=0.09, attack=0.08),)
KNOCK: Voice = (Layer(Tone(bend=0.5, bend_time=0.008), 0.7, decay=0.016), Layer(Noise(2400), 0.5, 0.005))
DROP: Voice = (Layer(Tone(bend=-1, bend_time=0.022), 0.9, decay=0.04, attack=0.006),)
CLAY: Voice = (
    Layer(Tone(2), 0.5, decay=0.012),
    Layer(Tone(3.3), 0.3, decay=0.008),
    Layer(Noise(4200, 0.5), 0.5, decay=0.005),
)
RUMBLE: Voice = (Layer(Noise(230, 1.1, sweep=-0.45), 1, decay=0.38, attack=0.05),)
CROWD: Voice = (
    Layer(Noise(750, 0.5, sweep=0.12), 0.8, decay=0.4, attack=0.3),
    Layer(Noise(1900, 0.5), 0.35, decay=0.25, attack=0.25),
)
# Lower than a real one, which sits just where the ear is keenest.
PEA_WHISTLE: Voice = (
    Layer(Tone(vibrato=0.025, vibrato_hz=30), 0.75, decay=0.7, attack=0.035, held=True),
    Layer(Noise(1800, 0.3), 0.2, decay=0.3, attack=0.02, held=True),
)
