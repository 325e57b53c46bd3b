CREATE VIEW catalog AS FROM _core.catalog;
