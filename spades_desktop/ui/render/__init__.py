"""Turns things into pixels: the painter, shapes, fonts, caches and art."""
