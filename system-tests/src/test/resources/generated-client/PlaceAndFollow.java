import client.ApiClient;
import client.ApiException;
import client.api.OrdersApi;
import client.model.Address;
import client.model.Customer;
import client.model.LineRequest;
import client.model.OrderRequest;
import client.model.OrderSnapshot;
import java.util.UUID;

/** A shop's program that knows Waybill only through a generated client. Its arguments are a URL, a key and a SKU. */
public class PlaceAndFollow {

    public static void main(String[] arguments) throws Exception {
        var client = new ApiClient()
                .setRequestInterceptor(request -> request.header("Authorization", "Bearer " + arguments[1]));
        client.updateBaseUri(arguments[0]);
        var orders = new OrdersApi(client);
        var request = new OrderRequest()
                .reference(arguments[2] + "-generated")
                .currency("USD")
                .customer(new Customer().name("Ada Example"))
                .shipTo(new Address()
                        .name("Ada Example")
                        .street1("1 Main St")
                        .city("Portland")
                        .region("ME")
                        .postcode("04101")
                        .country("US"))
                .addLinesItem(new LineRequest().sku(arguments[2]).quantity(2).unitPrice("12.50"));

        OrderSnapshot order = orders.placeOrder(request, UUID.randomUUID().toString());
        System.out.println("placed " + order.getStatus() + " " + order.getTotal());

        for (int tries = 0; order.getShipments().get(0).getTrackingCode() == null && tries < 300; tries++) {
            Thread.sleep(100);
            order = orders.getOrder(order.getId());
        }
        System.out.println(order.getShipments().get(0).getStatus() + " "
                + order.getShipments().get(0).getTrackingCode());

        try {
            orders.getOrder(UUID.randomUUID());
        } catch (ApiException refused) {
            System.out.println("refused " + refused.getCode());
        }
    }
}
