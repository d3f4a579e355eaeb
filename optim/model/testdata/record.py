"""Record PyTorch's gradients for small networks: python record.py > pytorch.json"""
import json

import torch
from torch import nn
from torch.nn import functional

torch.set_default_dtype(torch.float64)
torch.manual_seed(0)
ACTIVATIONS = {"relu": nn.ReLU, "tanh": nn.Tanh, "sigmoid": nn.Sigmoid}
LOSSES = {
    "softmax": lambda z, y: functional.cross_entropy(z, y, reduction="none"),
    "logistic": lambda z, y: functional.binary_cross_entropy_with_logits(z[:, 0], y.double(), reduction="none"),
    "squared": lambda z, y: functional.mse_loss(z[:, 0], y.double(), reduction="none") / 2,
}


def flat(tensors):
    """Lay tensors end to end; our matrices are the transposes of PyTorch's."""
    return [v for t in tensors for v in t.t().flatten().tolist()]


def record(hidden, activation, batch_norm, loss):
    layers, inputs, outputs = [], 3, 3 if loss == "softmax" else 1
    for width in hidden:
        layers.append(nn.Linear(inputs, width, bias=not batch_norm))
        if batch_norm:
            layers.append(nn.BatchNorm1d(width))
        layers.append(ACTIVATIONS[activation]())
        inputs = width
    net = nn.Sequential(*layers, nn.Linear(inputs, outputs, bias=bool(hidden)))
    for p in net.parameters():
        nn.init.normal_(p)
    x, y, importance = torch.randn(6, 3), torch.arange(6) % max(outputs, 2), 2 * torch.rand(6)

    def mean_loss():
        return (importance * LOSSES[loss](net(x), y)).mean()

    mean_loss().backward()
    net.eval()
    return {
        "Shape": {"Inputs": 3, "Hidden": hidden, "Outputs": outputs, "Activation": activation, "BatchNorm": batch_norm},
        "Loss": loss, "X": x.flatten().tolist(), "Y": y.tolist(), "Importance": importance.tolist(),
        "W": flat(net.parameters()), "Gradient": flat(p.grad for p in net.parameters()),
        "Statistics": flat(b for b in net.buffers() if b.dim()), "MeanLoss": mean_loss().item(),
    }


cases = [([4, 3], "relu", False, "softmax"), ([4, 3], "relu", True, "softmax"), ([4], "tanh", True, "logistic"),
         ([4, 3], "sigmoid", False, "squared"), ([], "", False, "softmax"), ([], "", False, "logistic")]
print("[\n" + ",\n".join(json.dumps(record(*case)) for case in cases) + "\n]")
