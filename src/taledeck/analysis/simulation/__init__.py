"""Private. Plays a flip deck many times, and tells how the games went."""
