package dev.waybill.orders.imports.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.orders.intake.OrderRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShopifyRulesTest {

    private static final String HEADER =
            "Name,Financial Status,Fulfillment Status,Cancelled at,Lineitem sku,Lineitem requires shipping,"
                    + "Lineitem fulfillment status,Lineitem quantity,Lineitem price,Currency,Billing Name,Shipping Name,Shipping Address1,"
                    + "Shipping Address2,Shipping Company,Shipping City,Shipping Zip,Shipping Country,Shipping Phone,Phone\n";
    private static final String REST =
            ",1,8.00,EUR,Bo Payer,Ada Example,Ring 1,Hof 2,Muster GmbH,Dresden,'01067,DE,,'+4915123456789\n";

    @Test
    void only_the_open_lines_that_need_shipping_are_taken() {
        OrderRequest order = Parsed.orders(HEADER
                        + "#1,paid,partial,,SENT,true,fulfilled" + REST
                        + "#1,,,,,false,pending,1,20.00\n"
                        + "#1,,,,OPEN,TRUE,pending,2,12.50\n")
                .get(0);

        assertThat(order.lines()).containsExactly(new OrderRequest.Line("OPEN", 2, "12.50"));
        assertThat(order.customer()).isEqualTo(new Customer("Bo Payer", null, "+4915123456789", false));
        assertThat(order.shipTo())
                .isEqualTo(new Address(
                        "Ada Example", "Ring 1", "Hof 2", "Dresden", null, "01067", "DE", "Muster GmbH", null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paid,unfulfilled,2030-01-01,MUG,true,pending      | SKIPPED  | Cancelled at
            paid,fulfilled,,MUG,true,fulfilled                | SKIPPED  | Fulfillment Status
            paid,on hold,,MUG,true,pending                    | SKIPPED  | Fulfillment Status
            authorized,unfulfilled,,MUG,true,pending          | SKIPPED  | Financial Status
            partially_refunded,unfulfilled,,MUG,true,pending  | SKIPPED  | Financial Status
            paid,unfulfilled,,,false,pending                  | SKIPPED  | Lineitem requires shipping
            paid,partial,,MUG,true,restocked                  | SKIPPED  | Lineitem fulfillment status
            paid,partial,,MUG,true,partial                    | REJECTED | Lineitem fulfillment status
            bezahlt,unfulfilled,,MUG,true,pending             | REJECTED | Financial Status
            paid,unfulfilled,,MUG,,pending                    | REJECTED | Lineitem requires shipping
            paid,unfulfilled,,,true,pending                   | REJECTED | Lineitem sku
            """)
    void an_order_that_is_left_out_names_the_column_that_decided(
            String cells, ImportProblem.Kind outcome, String column) {
        assertThat(Parsed.problem(HEADER + "#1," + cells + REST))
                .extracting(ImportProblem::outcome, ImportProblem::column)
                .containsExactly(outcome, column);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            -8.00,0.00,Low   | Outstanding Balance
            '-8.00,,         | Outstanding Balance
            "(8,00)",,       | Outstanding Balance
            0.01,,           | Outstanding Balance
            unknown,,        | Outstanding Balance
            0.00,8.00,Low    | Refunded Amount
            0.00,0.00,HIGH   | Risk Level
            0.00,0.00,Medium | Risk Level
            0.00,0.00,Hoch   | Risk Level
            """)
    void a_paid_order_with_a_balance_a_refund_or_a_risk_waits_for_a_person(String cells, String column) {
        assertThat(Parsed.problem(paidOrder(cells)))
                .extracting(ImportProblem::outcome, ImportProblem::column)
                .containsExactly(ImportProblem.Kind.REJECTED, column);
    }

    @ParameterizedTest
    @ValueSource(strings = {",,", "0,0,None", "\"0,00\",-0.00,low", "$0.00,0.000,Low"})
    void nothing_owed_may_be_written_in_any_way(String cells) {
        assertThat(Parsed.orders(paidOrder(cells))).hasSize(1);
    }

    @Test
    void a_line_without_a_sku_goes_by_its_name_and_the_method_and_the_note_are_kept() {
        OrderRequest order =
                Parsed.orders(Parsed.sample("shopify-small-shop.csv")).get(0);

        assertThat(order.lines()).containsExactly(new OrderRequest.Line("Apron - Blue", 1, "12.50"));
        assertThat(order)
                .extracting(OrderRequest::shippingMethod, OrderRequest::note, OrderRequest::collect)
                .containsExactly("Express", "Leave with the neighbour", false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cash on Delivery (COD),8.00,8.00 |
            Nachnahme,12.90,12.90            | 4.90
            COD,7.20,                        | -0.80
            """)
    void cash_on_delivery_collects_the_total_with_its_shipping_and_discounts(String cells, String extra) {
        assertThat(Parsed.orders(unpaidOrder(cells)).get(0))
                .extracting(OrderRequest::collect, OrderRequest::collectExtra)
                .containsExactly(true, extra);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bank Deposit,8.00,8.00 | not_paid
            Discount code,8.00,8.00 | not_paid
            COD,16.00,8.00         | may_be_edited
            COD,,                  | invalid
            """)
    void no_other_unpaid_order_is_taken_for_cash_on_delivery(String cells, String code) {
        assertThat(Parsed.problem(unpaidOrder(cells)).code()).isEqualTo(code);
    }

    private static String unpaidOrder(String methodTotalAndBalance) {
        return "Payment Method,Total,Outstanding Balance," + HEADER + methodTotalAndBalance
                + ",#1,pending,unfulfilled,,MUG,true,pending" + REST;
    }

    private static String paidOrder(String balanceRefundAndRisk) {
        return "Outstanding Balance,Refunded Amount,Risk Level," + HEADER + balanceRefundAndRisk
                + ",#1,paid,unfulfilled,,MUG,true,pending" + REST;
    }
}
