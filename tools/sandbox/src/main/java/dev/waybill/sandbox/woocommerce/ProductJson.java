package dev.waybill.sandbox.woocommerce;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Product;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Products and their variations, as the store at one address shows them. */
record ProductJson(String site) {

    private static final BigDecimal GRAMS_IN_A_POUND = new BigDecimal("453.59237");
    private static final ObjectNode ANY = WordPress.constants("""
            {"status": "publish", "description": "", "sale_price": "", "date_on_sale_from": null,
             "date_on_sale_from_gmt": null, "date_on_sale_to": null, "date_on_sale_to_gmt": null, "on_sale": false,
             "purchasable": true, "downloadable": false, "downloads": [], "download_limit": -1, "download_expiry": -1,
             "tax_status": "taxable", "tax_class": "", "manage_stock": false, "stock_quantity": null,
             "stock_status": "instock", "backorders": "no", "backorders_allowed": false, "backordered": false,
             "low_stock_amount": null, "dimensions": {"length": "", "width": "", "height": ""}, "shipping_class": "",
             "shipping_class_id": 0, "attributes": [], "menu_order": 0, "meta_data": []}""");
    private static final ObjectNode PRODUCT = WordPress.constants("""
            {"featured": false, "catalog_visibility": "visible", "short_description": "", "total_sales": 0,
             "external_url": "", "button_text": "", "sold_individually": false, "reviews_allowed": true,
             "average_rating": "0.00", "rating_count": 0, "upsell_ids": [], "cross_sell_ids": [], "parent_id": 0,
             "purchase_note": "", "categories": [], "brands": [], "tags": [], "images": [], "default_attributes": [],
             "variations": [], "grouped_products": [], "price_html": "", "related_ids": [], "has_options": false,
             "post_password": ""}""");

    /** A variation without a SKU shows its parent's. */
    static String skuOf(Product product) {
        return product.details().sku().isEmpty()
                ? product.details().parentSku()
                : product.details().sku();
    }

    ObjectNode simple(Product product) {
        return listed(product, product.id()).put("type", "simple");
    }

    ObjectNode variable(List<Product> variations) {
        var first = variations.get(0);
        var json = listed(first, first.parentId())
                .put("type", "variable")
                .put("sku", first.details().parentSku())
                .put("global_unique_id", "")
                .put("regular_price", "")
                .put("weight", "")
                .put("virtual", false)
                .put("shipping_required", true)
                .put("has_options", true);
        var ids = json.putArray("variations");
        variations.forEach(variation -> ids.add(variation.id()));
        return json;
    }

    /** Its name is only what sets it apart, such as "M". */
    ObjectNode variation(Product product) {
        var option = WordPress.escape(product.details().variant());
        var json = common(product, product.id())
                .put("type", "variation")
                .put("name", option)
                .put("parent_id", product.parentId())
                .putNull("image");
        json.putArray("gallery_image_ids");
        json.putArray("attributes")
                .addObject()
                .put("id", 0)
                .put("name", "Size")
                .put("slug", "size")
                .put("option", option);
        return WordPress.withLinks(json, site, "/products/" + product.parentId() + "/variations/" + product.id());
    }

    ObjectNode weightUnit() {
        var help = "The unit of every product's weight.";
        var json = Json.object()
                .put("id", "woocommerce_weight_unit")
                .put("label", "Weight unit")
                .put("description", help)
                .put("tip", help)
                .put("type", "select")
                .put("default", "lbs")
                .put("value", "lbs")
                .put("group_id", "products");
        json.putObject("options")
                .put("kg", "kg")
                .put("g", "g")
                .put("lbs", "lbs")
                .put("oz", "oz");
        return WordPress.withLinks(json, site, "/settings/products/woocommerce_weight_unit");
    }

    private ObjectNode listed(Product product, long id) {
        var json = common(product, id)
                .setAll(PRODUCT.deepCopy())
                .put("name", WordPress.escape(product.details().name()))
                .put("slug", "product-" + id)
                .put("shipping_required", !product.details().virtual())
                .put("shipping_taxable", !product.details().virtual());
        return WordPress.withLinks(json, site, "/products/" + id);
    }

    private ObjectNode common(Product product, long id) {
        var details = product.details();
        var pounds = BigDecimal.valueOf(details.weightGrams()).divide(GRAMS_IN_A_POUND, 4, RoundingMode.HALF_UP);
        var json = ANY.deepCopy()
                .put("id", id)
                .put("permalink", site + "/product/product-" + id)
                .put("sku", skuOf(product))
                .put("global_unique_id", details.barcode())
                .put("price", details.price().toPlainString())
                .put("regular_price", details.price().toPlainString())
                .put("virtual", details.virtual())
                .put(
                        "weight",
                        details.weightGrams() == 0
                                ? ""
                                : pounds.stripTrailingZeros().toPlainString());
        return WordPress.withTime(
                WordPress.withTime(json, "date_created", product.at()), "date_modified", product.at());
    }
}
