"""Training the writer's and the judge's adapters. It needs PyTorch, from the extra `train`."""
