"""Builds the PortMaster zip for ARM handhelds (`__main__`), and tries it under emulation (`trial`)."""
