"""What every feature's routes share: guards, identity, errors, files, logs and metrics."""
