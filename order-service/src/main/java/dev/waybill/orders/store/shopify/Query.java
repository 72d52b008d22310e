package dev.waybill.orders.store.shopify;

/**
 * Everything that is asked of Shopify. A query may cost 1,000 points: one for each object, as if every page were full.
 * So an order's first pages are short, and the rest is fetched only for an order that has more.
 */
enum Query {
    SCOPES("query Scopes { currentAppInstallation { accessScopes { handle } } }"),

    SIGHTINGS("""
            query Sightings($search: String!, $sort: OrderSortKeys!, $first: Int!, $after: String) {
              page: orders(query: $search, sortKey: $sort, first: $first, after: $after) {
                nodes { id name updatedAt cancelledAt displayFinancialStatus displayFulfillmentStatus }
                pageInfo { hasNextPage endCursor }
              }
            }
            """),

    ORDERS("""
            query Orders($ids: [ID!]!) {
              nodes(ids: $ids) {
                ... on Order {
                  id name confirmationNumber createdAt updatedAt cancelledAt closed test email phone note
                  displayFinancialStatus displayFulfillmentStatus paymentGatewayNames presentmentCurrencyCode
                  totalOutstandingSet { presentmentMoney { amount } }
                  transactions { kind status processedAt }
                  risk { recommendation assessments { riskLevel } }
                  billingAddress { firstName lastName phone }
                  shippingAddress {
                    firstName lastName company address1 address2 city province provinceCode zip phone
                    countryCode: countryCodeV2
                  }
                  shippingLine { title }
                  lineItems(first: 6) { ...Lines }
                  fulfillmentOrders(first: 3) { ...Tasks }
                  fulfillments {
                    id status
                    trackingInfo { company number url }
                    fulfillmentLineItems(first: 6) { ...FulfilledLines }
                  }
                }
              }
            }
            """, Fragment.LINES, Fragment.TASKS, Fragment.TASK_LINES, Fragment.FULFILLED_LINES),

    MORE_LINES("""
            query MoreLines($id: ID!, $after: String!) {
              owner: order(id: $id) { page: lineItems(first: 90, after: $after) { ...Lines } }
            }
            """, Fragment.LINES),

    MORE_TASKS("""
            query MoreTasks($id: ID!, $after: String!) {
              owner: order(id: $id) { page: fulfillmentOrders(first: 20, after: $after) { ...Tasks } }
            }
            """, Fragment.TASKS, Fragment.TASK_LINES),

    MORE_TASK_LINES("""
            query MoreTaskLines($id: ID!, $after: String!) {
              owner: fulfillmentOrder(id: $id) { page: lineItems(first: 225, after: $after) { ...TaskLines } }
            }
            """, Fragment.TASK_LINES),

    MORE_FULFILLED_LINES("""
            query MoreFulfilledLines($id: ID!, $after: String!) {
              owner: fulfillment(id: $id) { page: fulfillmentLineItems(first: 225, after: $after) { ...FulfilledLines } }
            }
            """, Fragment.FULFILLED_LINES),

    LAST_CHANGE("query LastChange($id: ID!) { order(id: $id) { updatedAt } }"),

    /** Dearer than any reading of orders, which therefore gets the points first while both are waiting. */
    CATALOGUE("""
            query Catalogue($after: String) {
              page: productVariants(first: 100, after: $after) { nodes { ...Variant } pageInfo { hasNextPage endCursor } }
            }
            """, Fragment.VARIANT),

    VARIANTS("query Variants($ids: [ID!]!) { nodes(ids: $ids) { ...Variant } }\n", Fragment.VARIANT),

    FULFIL("""
            mutation Fulfil($fulfillment: FulfillmentInput!) {
              result: fulfillmentCreate(fulfillment: $fulfillment) { fulfillment { id } userErrors { message } }
            }
            """),

    RETRACK("""
            mutation Retrack($id: ID!, $tracking: FulfillmentTrackingInput!) {
              result: fulfillmentTrackingInfoUpdate(fulfillmentId: $id, trackingInfoInput: $tracking, notifyCustomer: true) {
                fulfillment { id }
                userErrors { message }
              }
            }
            """);

    private final String text;

    Query(String... parts) {
        text = String.join("", parts);
    }

    boolean writes() {
        return text.startsWith("mutation");
    }

    String text() {
        return text;
    }

    private static final class Fragment {

        static final String LINES = """
                fragment Lines on LineItemConnection {
                  nodes {
                    id name title variantTitle sku currentQuantity requiresShipping
                    variant { id }
                    priceAfterAllDiscountsBeforeTaxesSet { presentmentMoney { amount } }
                    customAttributes { key value }
                  }
                  pageInfo { hasNextPage endCursor }
                }
                """;

        static final String TASKS = """
                fragment Tasks on FulfillmentOrderConnection {
                  nodes {
                    id status requestStatus
                    supportedActions { action }
                    assignedLocation { name }
                    deliveryMethod { methodType presentedName additionalInformation { instructions } }
                    destination { firstName lastName company address1 address2 city province zip phone countryCode }
                    lineItems(first: 6) { ...TaskLines }
                  }
                  pageInfo { hasNextPage endCursor }
                }
                """;

        static final String TASK_LINES = """
                fragment TaskLines on FulfillmentOrderLineItemConnection {
                  nodes { id remainingQuantity lineItem { id requiresShipping } }
                  pageInfo { hasNextPage endCursor }
                }
                """;

        static final String FULFILLED_LINES = """
                fragment FulfilledLines on FulfillmentLineItemConnection {
                  nodes { quantity lineItem { id } }
                  pageInfo { hasNextPage endCursor }
                }
                """;

        static final String VARIANT = """
                fragment Variant on ProductVariant {
                  id title sku barcode
                  product { title }
                  inventoryItem {
                    requiresShipping harmonizedSystemCode countryCodeOfOrigin
                    measurement { weight { value unit } }
                  }
                }
                """;
    }
}
