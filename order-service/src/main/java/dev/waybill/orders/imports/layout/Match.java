package dev.waybill.orders.imports.layout;

import java.util.List;
import java.util.Map;

/**
 * How a person has said that a header is to be read.
 *
 * @param header all its titles
 * @param columns titles, by the field that each is read as
 * @param fixed values that hold for every row
 */
public record Match(
        String name, Layout layout, List<String> header, Map<Field, String> columns, Map<Field, String> fixed) {}
