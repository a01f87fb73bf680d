<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Pennyclip">
<a:themeElements>
<a:clrScheme name="Pennyclip">
  <a:dk1><a:srgbClr val="1D2530"/></a:dk1>
  <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
  <a:dk2><a:srgbClr val="12395B"/></a:dk2>
  <a:lt2><a:srgbClr val="E9F2FA"/></a:lt2>
  <a:accent1><a:srgbClr val="0B62A4"/></a:accent1>
  <a:accent2><a:srgbClr val="DD9459"/></a:accent2>
  <a:accent3><a:srgbClr val="5A6472"/></a:accent3>
  <a:accent4><a:srgbClr val="2E7D5B"/></a:accent4>
  <a:accent5><a:srgbClr val="B23A48"/></a:accent5>
  <a:accent6><a:srgbClr val="9AA3AE"/></a:accent6>
  <a:hlink><a:srgbClr val="0B62A4"/></a:hlink>
  <a:folHlink><a:srgbClr val="5A6472"/></a:folHlink>
</a:clrScheme>
<a:fontScheme name="Arial">
  <a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
  <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
</a:fontScheme>
<a:fmtScheme name="Plain">
  <a:fillStyleLst>
    <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
    <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
    <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
  </a:fillStyleLst>
  <a:lnStyleLst>
    <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
    <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
    <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
  </a:lnStyleLst>
  <a:effectStyleLst>
    <a:effectStyle><a:effectLst/></a:effectStyle>
    <a:effectStyle><a:effectLst/></a:effectStyle>
    <a:effectStyle><a:effectLst/></a:effectStyle>
  </a:effectStyleLst>
  <a:bgFillStyleLst>
    <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
    <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
    <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
  </a:bgFillStyleLst>
</a:fmtScheme>
</a:themeElements>
</a:theme>
