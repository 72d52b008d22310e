package dev.waybill.orders.product;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ETag;
import org.springframework.http.HttpStatus;

/**
 * A product's {@code ETag}: its details, and then what is on hand. An edit that leaves the count alone is held only to
 * the first part, so that a parcel which leaves meanwhile does not refuse it.
 */
final class ProductTag {

    private ProductTag() {}

    static String of(StockLevel product) {
        return '"' + detailsOf(product) + Objects.toString(product.onHand(), "") + '"';
    }

    /** @param product null if there is none, which matches no tag */
    static void require(String ifMatch, @Nullable StockLevel product, boolean counts) {
        boolean matches = product != null
                && ETag.parse(ifMatch).stream()
                        .anyMatch(tag -> tag.isWildcard()
                                || (counts
                                        ? tag.formattedTag().equals(of(product))
                                        : tag.tag().startsWith(detailsOf(product))));
        if (!matches) {
            throw Refusal.of(
                    HttpStatus.PRECONDITION_FAILED,
                    "changed_meanwhile",
                    "The product has changed since you read it. Read it again, and repeat your change.");
        }
    }

    private static String detailsOf(StockLevel product) {
        String details = StoredJson.write(List.of(product.name(), product.weightGrams(), product.codes()));
        return Sha256.hex(details.getBytes(UTF_8)).substring(0, 16) + "-";
    }
}
