"""Seasons of Rice: drafting cards and closing paddies."""
