<!-- Protobuf reaches members by reflection, so Unity must not strip them. -->
<linker>
  <assembly fullname="Troupe" preserve="all" />
  <assembly fullname="Google.Protobuf" preserve="all" />
</linker>
