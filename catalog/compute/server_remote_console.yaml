description: A short-lived URL of a server's console.
path: /servers/{server_id}/remote-consoles
form: link
operations: [create]
key: remote_console
keys: [server_id, protocol, type]
microversion: {minimum: "2.6", preferred: "2.99"}
create: {method: POST, body: {remote_console: {protocol: "{protocol}", type: "{type}"}}}
attributes:
  id: {type: string, access: read_only}
  protocol: {type: string, required: true, values: [mks, rdp, serial, spice, vnc]}
  type: {type: string, required: true, values: [novnc, rdp-html5, serial, spice-direct, spice-html5, webmks, xvpvnc]}
  url: {type: string, access: read_only, secret: true}
  server_id: {type: string, place: path, access: create_only, required: true, ref: compute/server}
