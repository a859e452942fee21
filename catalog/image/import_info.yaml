description: The import methods that Glance offers.
aliases: [import]
path: /info/import
form: singleton
operations: [read]
attributes:
  id: {type: string, access: read_only}
  import_methods: {wire: import-methods, type: map, access: read_only}
  plugins: {type: list, access: read_only}
