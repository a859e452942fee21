claim:
  noise: [href, location]
  int: [age]
  string: [location]
  attributes:
    messages: list
message:
  noise: [href]
  int: [age]
  string: [href]
subscription:
  int: [age]
  string: [source]
