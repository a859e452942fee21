claim:
  noise: [href, location]
  number: [age]
  string: [location]
  attributes:
    messages: list
message:
  noise: [href]
  number: [age]
  string: [href]
subscription:
  number: [age]
  string: [source]
