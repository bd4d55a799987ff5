#!/usr/bin/env bash
# No input file makes GDAL open a connection. Every address here is the test's own listener.
. "$(dirname "$0")/common.sh"

built_with GDAL || skip_all 'built without GDAL'
listen=$abs_top_builddir/tests/buildings/listen-tool
"$listen" true >/dev/null || skip_all 'cannot listen on the loopback address'

# Nothing may lead a request elsewhere, should one be made.
unset {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY GDAL_HTTP{,S}_PROXY "${!PG@}"
export no_proxy='*'
server=127.0.0.1:@PORT@

# stays_offline NAME CAUSE TEXT ARGUMENT...: TEXT, with the port filled in, is the file remote.vrt.
stays_offline() {
    echo "$3" >template
    # shellcheck disable=SC2016 # the inner shell expands these
    run "$listen" bash -c 'sed "s/@PORT@/$PORT/g" template >remote.vrt && exec "$@"' - \
        "$GRIDRUN" --plugin buildings "${@:4}"
    expect_stdout "$1: no connection, and no answer" '0 connections'
    ends 'and a refusal' 1 "$2"
}

mosaic() {
    echo "<VRTDataset rasterXSize='2' rasterYSize='2'><GeoTransform>0,1,0,2,0,-1</GeoTransform>
        <VRTRasterBand dataType='Float32' band='1'><SimpleSource><SourceFilename>$1</SourceFilename>
        <SourceBand>1</SourceBand></SimpleSource></VRTRasterBand></VRTDataset>"
}

local_only='gridrun reads only local files'
for source in "/vsicurl/http://$server/a.tif" "/vsicurl_streaming/http://$server/a.tif" \
    "/vsizip//vsicurl/http://$server/a.zip/a.tif"; do
    stays_offline "$source" "$local_only" "$(mosaic "$source")" remote.vrt
done
# These drivers have clients of their own, and their own words for the failure.
for source in "http://$server/a.tif" "NETCDF:\"http://$server/a.nc\":z" \
    'PG:host=127.0.0.1 port=@PORT@ gssencmode=disable dbname=a table=b'; do
    stays_offline "$source" 'remote.vrt: error:' "$(mosaic "$source")" remote.vrt
done
stays_offline 'a tile service' 'remote.vrt: error:' "<GDAL_WMS><Service name='TMS'>
    <ServerUrl>http://$server/\${z}/\${x}/\${y}.png</ServerUrl></Service><BandsCount>1</BandsCount>
    <DataWindow><UpperLeftX>0</UpperLeftX><UpperLeftY>256</UpperLeftY><LowerRightX>256</LowerRightX>
    <LowerRightY>0</LowerRightY><TileLevel>0</TileLevel><TileCountX>1</TileCountX>
    <TileCountY>1</TileCountY></DataWindow></GDAL_WMS>" remote.vrt

printf '2 2\n5 0\n0 0\n' >surface
stays_offline 'a ground that is filled' "$local_only" "$(mosaic "/vsicurl/http://$server/a.tif")" \
    --ground remote.vrt --fill-ground surface
stays_offline 'a mask of polygons' 'remote.vrt: error:' "<OGRVRTDataSource><OGRVRTLayer name='a'>
    <SrcDataSource>http://$server/a.geojson</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>" \
    --mask remote.vrt surface
tap_done
