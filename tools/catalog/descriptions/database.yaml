database: A database inside a Trove instance.
instance: A database server that Trove runs.
user: An account inside a Trove instance.
