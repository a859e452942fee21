description: The JSON schema of a metadata definition's tag.
aliases: [metadef_schema]
path: /schemas/metadefs/tag
form: singleton
operations: [read]
attributes:
  id: {type: string, access: read_only}
  additional_properties: {wire: additionalProperties, type: bool, access: read_only}
  definitions: {type: map, access: read_only}
  required: {type: list, access: read_only}
  properties: {type: map, access: read_only}
