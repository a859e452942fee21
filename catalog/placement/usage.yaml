description: What a project or a user holds of each resource class.
path: /usages
form: singleton
operations: [read]
microversion: {minimum: "1.9", preferred: "1.38"}
read: {query: {project_id: "{project_id}", user_id: "{user_id}"}}
belongs_to: nobody
attributes:
  id: {type: string, access: read_only}
  usages: {access: read_only}
  project_id: {type: string, place: path, required: true}
  user_id: {type: string, place: path}
