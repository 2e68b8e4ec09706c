"""What is kept on disk: run folders, their tables and manifests, the lock and the history."""
