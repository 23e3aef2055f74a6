"""Rating studies: people judge headlines blind, and their ratings are kept and summed up."""
