<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties">
<Application>pennyclip</Application>
<Slides>{}</Slides>
</Properties>
