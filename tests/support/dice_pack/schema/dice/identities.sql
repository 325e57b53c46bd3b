-- A die has six faces.
SELECT count(*) = 6 FROM die;
