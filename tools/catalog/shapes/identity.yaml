role_assignment:
  attributes:
    role_id: {name_argument: role_name}
