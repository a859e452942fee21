description: Resource providers that could meet a request.
path: /allocation_candidates
form: singleton
operations: [read]
microversion: {minimum: "1.10", preferred: "1.34"}
read: {query: {resources: "{resources}", required: "{required}", member_of: "{member_of}"}}
belongs_to: nobody
attributes:
  id: {type: string, access: read_only}
  provider_summaries: {type: map, access: read_only}
  allocation_requests: {access: read_only}
  resources: {type: string, place: path, required: true}
  required: {type: string, place: path, since: "1.17"}
  member_of: {type: string, place: path, since: "1.21"}
