"""Keyboard, mouse, touch and gamepads become a few intents and a pointer. Scenes see nothing else."""
