-- A list of text as SQL.
CREATE MACRO _core.quoted_list(texts) AS concat(
    '[', list_aggregate(list_transform(texts, LAMBDA each_text: _core.quoted(each_text)), 'string_agg'), ']::VARCHAR[]'
);
