description: An accelerator, such as a GPU or an FPGA, on a compute host.
path: /devices
operations: [read, list]
list_key: devices
id: uuid
microversion: {preferred: "2.3"}
attributes:
  id: {read: uuid, type: string, access: read_only}
  created_at: {type: string, access: read_only}
  hostname: {access: read_only}
  model: {access: read_only}
  status: {type: string, access: read_only}
  std_board_info: {access: read_only}
  type: {access: read_only}
  updated_at: {type: string, access: read_only}
  uuid: {type: string, access: read_only}
  vendor: {access: read_only}
  vendor_board_info: {access: read_only}
