"""The cache and all that is fetched into it, and the writer's and the judge's networks."""
