"""The writer's and the judge's networks: defining, fetching, preparing and running them."""
