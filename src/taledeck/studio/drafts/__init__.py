"""The stories that are being made: ordinary deck folders, in one folder beside the saves."""
